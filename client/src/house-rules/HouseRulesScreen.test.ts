import { deepEqual } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers } from "../../testing/views.ts";
import type { RuleChanges, RulesPreview } from "../api/types.ts";

const PREVIEWING = "POST /api/rules/preview";
const standard = realAnswers[PREVIEWING] as RulesPreview;
const preview = ({ rules }: { rules: RuleChanges }) => ({
  ...standard,
  rules: { ...standard.rules, ...rules },
});

Deno.test("the editor keeps its changes through a reload, even those in an open dialog", async () => {
  using sam = await visit("/house-rules", { answers: { ...realAnswers, [PREVIEWING]: preview } });
  await sam.press("More players");
  await sam.press("Winning");
  await sam.tap(sam.all("dialog input").find((input) => !(input as HTMLInputElement).checked)!);
  await sam.reload();
  await sam.press("Done");
  await sam.reload();
  await sam.press("Show the rule sheet");
  const query = new URLSearchParams(location.search);
  deepEqual([query.get("players"), query.get("playoff")], ["5", "yes"]);
});

Deno.test("points typed before a reload are still shown after it, and survive the next change", async () => {
  using sam = await visit("/house-rules", { answers: { ...realAnswers, [PREVIEWING]: preview } });
  const numbers = () => sam.all(".points-field input") as HTMLInputElement[];
  async function enter(place: number, digits: string) {
    numbers()[place].value = digits;
    numbers()[place].dispatchEvent(new Event("input", { bubbles: true }));
    await sam.wait(0);
  }
  await sam.press("Scoring");
  await enter(0, "20");
  await sam.reload();
  deepEqual(numbers()[0].value, "20");
  await enter(2, "5");
  await sam.press("The last hand");
  await sam.press("Done");
  await sam.press("Show the rule sheet");
  const query = new URLSearchParams(location.search);
  deepEqual(["made", "missed", "double"].map((rule) => query.get(rule)), ["20 + bid", "-5", "L"]);
});

Deno.test("a damaged link says why, and leads to the editor", async () => {
  const damaged = () => refusal(422, "bad_rules", "“hook=ye” is not a rule.");
  using sam = await visit("/house-rules?hook=ye", {
    answers: { ...realAnswers, "GET /api/rules/link": damaged },
  });
  sam.sees("This link is damaged, or was cut short. “hook=ye” is not a rule.");
  await sam.press("Write the rules afresh");
  sam.button("Show the rule sheet");
});

Deno.test("rules for more players than a screen can seat have a sheet, which says that they need real cards", async () => {
  const answers = {
    ...realAnswers,
    "GET /api/rules/link": { name: "", players: 12, rules: standard.rules },
    [PREVIEWING]: ({ pad }: { pad?: boolean }) => pad ? standard : refusal(422, "bad_rules", "Too many."),
  };
  using sam = await visit("/house-rules?players=12", { answers });
  sam.sees("Oh Hell for 12 players");
  sam.sees("These rules need real cards. Too many.");
});

Deno.test("Back from the rule sheet finds the rules as they were left", async () => {
  const link = () => ({ name: "", players: 4, rules: { ...standard.rules, first_lead: "dealer" } });
  const answers = { ...realAnswers, [PREVIEWING]: preview, "GET /api/rules/link": link };
  using gran = await visit("/house-rules", { answers });
  await gran.tap(gran.all(".rules-form-sentences button")[3]);
  await gran.tap(gran.screen.getByLabelText("The dealer"));
  for (const button of ["Done", "Show the rule sheet"]) await gran.press(button);
  gran.sees("Play by these rules");
  await gran.back();
  await gran.tap(gran.all(".rules-form-sentences button")[3]);
  deepEqual(gran.screen.getByLabelText<HTMLInputElement>("The dealer").checked, true);
});
