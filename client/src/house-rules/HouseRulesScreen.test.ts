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
