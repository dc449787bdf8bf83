import { deepEqual } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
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
