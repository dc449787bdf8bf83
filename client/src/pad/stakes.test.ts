import { deepStrictEqual as equal } from "node:assert";
import { type Page, visit } from "../../testing/page.tsx";
import { padView } from "../../testing/views.ts";

const [ANN, BO, CY, DI] = [0, 1, 2, 3];

/** The server never answers, so all that the page shows it has worked out itself. */
const openPad = (name: string) => visit("/pad/ours", { view: padView({ id: "ours" }, name) });

const texts = (page: Page, selector: string) =>
  page.all(selector).map(({ textContent }) => textContent.trim());

async function play(page: Page, bids: number[], ticked: number[]) {
  for (const bid of bids) await page.tap(page.all(".keypad button")[bid]);
  for (const place of ticked) await page.tap(page.all(".pad-player")[place]);
  await page.press("Score hand");
}

Deno.test("the sheet says why a doubled hand, a wager and a streak score what they do", async () => {
  using keeper = await openPad("pad with hearts doubled and streaks of two");
  await keeper.press("spades");
  await play(keeper, [1, 0, 0, 0], [ANN]);
  await keeper.press("hearts");
  keeper.sees("6 cards · Double");
  await keeper.press("Wagers");
  await keeper.press("Ann wagers double");
  await keeper.press("Wagers");
  equal(texts(keeper, ".pad-wagered"), ["wager"]);
  // Ann deals, and so bids last.
  await play(keeper, [0, 0, 0, 2], [0, 3]);
  await keeper.press("Scores");
  equal(texts(keeper, ".sheet-reason"), ["wager", "4 × 12", "streak +5", "2 × 10", "streak −3", "streak −3"]);
  equal(texts(keeper, ".sheet tfoot td"), ["64", "20", "−3", "−3"]);
});

Deno.test("a hand can be scored anyway only after its warning, and Undo leads back to that", async () => {
  using keeper = await openPad("pad");
  const offered = () => texts(keeper, ".pad-dock button").includes("Score it anyway");
  for (const bid of [2, 2, 2, 2]) await keeper.tap(keeper.all(".keypad button")[bid]);
  equal(offered(), false);
  await play(keeper, [], [ANN, BO, CY, DI]);
  keeper.sees("That makes 8 tricks, but this hand has 7.");
  await keeper.press("Score it anyway");
  await keeper.press("Undo: Hand 1 scored anyway");
  await keeper.press("Score it anyway");
  await keeper.press("Scores");
  keeper.sees("Hand 1 was scored although its tricks do not add up.");
  equal(texts(keeper, ".sheet tfoot td"), ["12", "12", "12", "12"]);
});

Deno.test("a pad that the browser kept before there were wagers opens and scores", async () => {
  const view = padView({ id: "ours" });
  const hands = view.hands.map(({ wagers: _, turned: __, anyway: ___, doubled: ____, ...old }) => old);
  using keeper = await visit("/pad/ours", { view: { ...view, hands } as typeof view });
  await play(keeper, [2, 2, 2, 2], [ANN]);
  keeper.sees("Hand 2 of 13");
});
