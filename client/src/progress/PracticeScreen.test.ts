import { deepEqual } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { puzzle } from "../../testing/views.ts";

const ANSWERING = "POST /api/tables/t/games/1/hands/2/practice";
const mistake = { ...puzzle, id: "t", game: 1, hand: 2, move: 0 };
const answers = {
  "GET /api/practice": { habit: null, mistakes: [mistake], fresh: 1 },
  "GET /api/practice/fresh": puzzle,
  [ANSWERING]: {},
};

Deno.test("a sound answer is right, and is not given the reason for another", async () => {
  using sam = await visit("/practice", { answers });
  await sam.press("Bid 2");
  sam.sees("That’s right");
  sam.doesNotSee(puzzle.answers[0].advice.reason);
  deepEqual(sam.server.sent, [{ what: ANSWERING, body: { move: 2, trick: 0 } }]);
});

Deno.test("a run carries on after a reload, with the same deal and score", async () => {
  using sam = await visit("/practice", { answers });
  await sam.press("Bid 1");
  await sam.press("Next");
  delete sam.server.answers["GET /api/practice/fresh"];
  await sam.reload();
  sam.sees("2 of 2");
  await sam.press("Bid 0");
  await sam.reload();
  sam.sees("Not this time");
  await sam.press("Finish");
  sam.sees("1 of 2 right");
  await sam.press("Five more");
  sam.sees("From one of your games");
});
