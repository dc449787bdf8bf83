import { deepEqual } from "node:assert/strict";
import { visit, withSetting } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers } from "../../testing/views.ts";
import { lastRules } from "../setup/lastRules.ts";

const PREVIEWING = "POST /api/rules/preview";

async function rulesOfNewTable(preview: () => unknown): Promise<unknown> {
  using _rules = withSetting(lastRules, { schedule: "13" });
  const answers = { ...realAnswers, [PREVIEWING]: preview };
  using sam = await visit("/together", { answers });
  await sam.press("Start a table");
  return Object(sam.server.sent[0].body).rules;
}

Deno.test("a table starts from the last rules, unless they are refused for its seats", async () => {
  deepEqual(await rulesOfNewTable(() => realAnswers[PREVIEWING]), { schedule: "13" });
  deepEqual(await rulesOfNewTable(() => refusal(500, "unknown", "Trouble.")), { schedule: "13" });
  deepEqual(await rulesOfNewTable(() => refusal(422, "bad_rules", "Too many cards.")), undefined);
});
