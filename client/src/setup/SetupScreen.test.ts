import { deepEqual, ok } from "node:assert/strict";
import { type Page, visit, withSetting } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";
import type { RulesPreview } from "../api/types.ts";
import { lastRules, lastSolo } from "./lastRules.ts";

const PREVIEWING = "POST /api/rules/preview";
const radio = (page: Page, name: RegExp) => page.screen.getByRole<HTMLInputElement>("radio", { name });

Deno.test("a length changes only the hands, and a family's own can be had back", async () => {
  using _rules = withSetting(lastRules, { schedule: "1,3,5", hook: false });
  using sam = await visit("/new", { answers: realAnswers });
  ok(radio(sam, /^Our own hands/).checked);
  await sam.tap(radio(sam, /^Quick/));
  deepEqual([lastRules.value.schedule, lastRules.value.hook], ["5,4,3", false]);
  await sam.tap(radio(sam, /^Our own hands/));
  deepEqual([lastRules.value.schedule, lastRules.value.hook], ["1,3,5", false]);
});

Deno.test("a named game keeps its scoring at another length", async () => {
  const standard = realAnswers[PREVIEWING] as RulesPreview;
  const rikiki = { ...standard, rules: { ...standard.rules, preset: "rikiki", missed: "-2 * off" } };
  using _rules = withSetting(lastRules, { preset: "rikiki" });
  using sam = await visit("/new", { answers: { ...realAnswers, [PREVIEWING]: rikiki } });
  await sam.tap(radio(sam, /^Short/));
  deepEqual([lastRules.value.preset, lastRules.value.missed], ["short", "-2 * off"]);
});

Deno.test("the number of players stops at two", async () => {
  using _table = withSetting(lastSolo, { seats: 3, level: "easy" });
  using sam = await visit("/new", { answers: realAnswers });
  await sam.press("Fewer players");
  await sam.press("Fewer players");
  deepEqual(lastSolo.value, { seats: 2, level: "easy" });
});
