import { deepStrictEqual as equal } from "node:assert";
import type { Rules } from "../api/types.ts";
import { readSheet, sheetPath } from "./link.ts";
import { changed, STANDARD_RULES } from "./rules.ts";

Deno.test("a link carries every rule, the name and the number of players", () => {
  const variations: Partial<Rules>[] = [
    {},
    { preset: "pshaw", hook: true, hook_from: 3, cap: 10 },
    { preset: "classic", full_deck: true, hook: false, blind: true, playoff: true, play: "must-trump" },
    { schedule: "5", bidding: "at-once", hook: false, trump: "SHN", scoring: "five", zero_scores_five: true },
  ];
  for (const changes of variations) {
    const shared = { name: "Zoë & Co. #1", players: 5, rules: { ...STANDARD_RULES, ...changes } };
    const { searchParams } = new URL(sheetPath(shared), "http://cards.test");
    equal(readSheet(Object.fromEntries(searchParams)), shared);
  }
});

Deno.test("bidding at once drops the hook, and bidding in turn brings it back", () => {
  const atOnce = changed(STANDARD_RULES, { bidding: "at-once" });
  equal(atOnce.hook, false);
  equal(changed(atOnce, { bidding: "in-turn" }), STANDARD_RULES);
});

Deno.test("a typed list of hands drops the cap", () => {
  equal(changed({ ...STANDARD_RULES, cap: 5 }, { schedule: "1 3" }).cap, null);
});
