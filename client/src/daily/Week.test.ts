import { equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";

Deno.test("choosing today in the calendar closes it, though the page behind is today's", async () => {
  using sam = await visit("/daily", { answers: realAnswers });
  await sam.press("Calendar");
  await sam.tap(sam.all("dialog .day-ready")[0]);
  equal(sam.all("dialog").length, 0);
  sam.sees("Play today’s deal");
});
