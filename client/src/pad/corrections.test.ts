import { deepEqual, equal, ok } from "node:assert/strict";
import { ANN, DI, keyIn, openPad, ourPad, rebid, tapLine, totals } from "../../testing/pad.ts";

Deno.test("hand 3 is corrected during hand 8, whose bids stay", async () => {
  using keeper = await openPad("pad at hand 8");
  await keyIn(keeper, 1, 0);
  for (const leaveBy of ["Cancel", "Save hand 3"]) {
    await keeper.press("Scores");
    deepEqual(keeper.texts(".sheet tfoot td"), ["0", "70", "70", "70"]);
    await keeper.press("Correct hand 3");
    deepEqual(keeper.texts("h1"), ["Correct hand 3"]);
    ok(keeper.button("Undo").matches(":disabled"));
    // Ann is the third to bid in that hand.
    await rebid(keeper, 2, 5);
    await keeper.press(leaveBy);
  }
  deepEqual(await totals(keeper), ["15", "70", "70", "70"]);
  deepEqual(keeper.texts(".pad-bid"), ["bid 1", "bid 0", "no bid", "no bid"]);
  await keeper.press("Undo");
  deepEqual([keeper.texts("h1"), await totals(keeper)], [["Hand 8 of 13"], ["0", "70", "70", "70"]]);
});

Deno.test("a lone miss is worked out again when a bid of the last game is corrected", async () => {
  using keeper = await openPad("pad in game 2");
  for (const button of ["Menu", "Correct an earlier game", "Open game 1"]) await keeper.press(button);
  deepEqual(keeper.server.sent, [{ what: "reopen", body: { game: 1 } }]);
  await keeper.show(ourPad("pad turned back to game 1"));
  deepEqual(keeper.texts(".sheet tfoot td"), ["12", "11", "13", "−2"]);
  await keeper.press("Correct hand 1");
  await rebid(keeper, ANN, 1);
  await tapLine(keeper, ANN);
  equal(keeper.texts(".pad-outcome")[DI], "took 2");
  await tapLine(keeper, DI);
  keeper.sees("That makes 8 tricks, but this hand has 7.");
  ok(keeper.button("Save hand 1").matches(":disabled"));
  await tapLine(keeper, DI);
  await keeper.press("Save hand 1");
  deepEqual(keeper.texts(".sheet tfoot td"), ["11", "11", "13", "−1"]);
  equal(Object(keeper.server.sent.at(-1)!.body).game, 1);
  await keeper.press("Back to game 2");
  deepEqual(keeper.texts("h1"), ["Hand 1 of 1"]);
});

Deno.test("Play again begins a new game on a pad that was opened from its sheet", async () => {
  using keeper = await openPad("finished pad", "/pad/ours?game=1");
  await keeper.press("Play again");
  await keeper.show(ourPad("pad in game 2"));
  deepEqual([keeper.texts("h1"), keeper.server.sent], [["Hand 1 of 1"], [{
    what: "again",
    body: { game: 1 },
  }]]);
});

Deno.test("of two tabs on different earlier games, the first gives way", async () => {
  using keeper = await openPad("pad turned back to game 1", "/pad/ours?game=1");
  const view = ourPad("pad turned back to game 1");
  await keeper.show({ ...view, game: 3 });
  keeper.button("Back to game 3");
  await keeper.show({ ...view, game: 3, earlier: { ...view.earlier!, game: 2 } });
  deepEqual([keeper.texts("h1"), keeper.server.sent], [["Hand 1 of 1"], []]);
});
