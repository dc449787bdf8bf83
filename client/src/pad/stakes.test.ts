import { deepStrictEqual as equal } from "node:assert";
import { ANN, BO, CY, DI, keyIn, openPad, play } from "../../testing/pad.ts";
import { visit } from "../../testing/page.tsx";
import { padView } from "../../testing/views.ts";

Deno.test("the sheet says why a doubled hand, a wager and a streak score what they do", async () => {
  using keeper = await openPad("pad with hearts doubled and streaks of two");
  await keeper.press("spades");
  await play(keeper, [1, 0, 0, 0], [ANN]);
  await keeper.press("hearts");
  keeper.sees("6 cards · Double");
  await keeper.press("Wagers");
  await keeper.press("Ann wagers double");
  await keeper.press("Wagers");
  equal(keeper.texts(".pad-wagered"), ["wager"]);
  // Ann deals, and so bids last.
  await play(keeper, [0, 0, 0, 2], [0, 3]);
  await keeper.press("Scores");
  equal(keeper.texts(".sheet-reason"), ["wager", "4 × 12", "streak +5", "2 × 10", "streak −3", "streak −3"]);
  equal(keeper.texts(".sheet tfoot td"), ["64", "20", "−3", "−3"]);
});

Deno.test("a hand can be scored anyway only after its warning, and Undo leads back to that", async () => {
  using keeper = await openPad("pad");
  const offered = () => keeper.texts(".pad-dock button").includes("Score it anyway");
  await keyIn(keeper, 2, 2, 2, 2);
  equal(offered(), false);
  await play(keeper, [], [ANN, BO, CY, DI]);
  keeper.sees("That makes 8 tricks, but this hand has 7.");
  await keeper.press("Score it anyway");
  await keeper.press("Undo: Hand 1 scored anyway");
  await keeper.press("Score it anyway");
  await keeper.press("Scores");
  keeper.sees("Hand 1 was scored although its tricks do not add up.");
  equal(keeper.texts(".sheet tfoot td"), ["12", "12", "12", "12"]);
});

Deno.test("a pad that the browser kept before there were wagers opens and scores", async () => {
  const view = padView({ id: "ours" });
  const hands = view.hands.map(({ wagers: _, turned: __, anyway: ___, doubled: ____, ...old }) => old);
  using keeper = await visit("/pad/ours", { view: { ...view, hands } as typeof view });
  await play(keeper, [2, 2, 2, 2], [ANN]);
  keeper.sees("Hand 2 of 13");
});
