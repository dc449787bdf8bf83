import { deepEqual } from "node:assert/strict";
import { ourPad } from "../../testing/pad.ts";
import { visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";

Deno.test("the second of two who share a name deals, even after a reload", async () => {
  using keeper = await visit("/pad", { answers: { ...realAnswers, "POST /api/pads": ourPad("pad") } });
  await keeper.fill("Player 1", "Sam");
  await keeper.fill("Player 2", "Sam");
  await keeper.choose("Who deals first", "Sam (player 2)");
  await keeper.reload();
  await keeper.press("Start the sheet");
  const { names, dealer } = Object(keeper.server.sent[0].body);
  deepEqual([names, dealer], [["Sam", "Sam"], 1]);
});
