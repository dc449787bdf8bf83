import { deepStrictEqual as equal } from "node:assert";
import { ANN, BO, CY, DI, keyIn, openPad, tapLine, totals } from "../../testing/pad.ts";
import { padView } from "../../testing/views.ts";
import { unsentOn } from "../api/unsent.ts";
import { scoresIn } from "./entries.ts";

Deno.test("tricks that do not add up are named and kept", async () => {
  using keeper = await openPad("pad that counts misses");
  await keyIn(keeper, 2, 1, 1, 1);
  await tapLine(keeper, ANN);
  await keeper.reload();
  await keeper.press("Next: the misses");
  await keyIn(keeper, 1, 0, 2);
  await keeper.press("Score hand");
  keeper.sees("That makes 5 tricks, but this hand has 7.");
  equal(scoresIn(unsentOn("ours").at(-1)!.entry).at(-1)?.what, "result");
  equal(keeper.texts(".pad-outcome"), ["made it 2", "made it 1", "took 0", "took 2"]);
  await tapLine(keeper, DI);
  await keyIn(keeper, 4);
  await keeper.press("Score hand");
  equal(await totals(keeper), ["12", "11", "−1", "−3"]);
});

Deno.test("Undo takes back a mistyped count, and the last player has what is left", async () => {
  using keeper = await openPad("pad that counts misses");
  await keyIn(keeper, 4, 1, 1, 0);
  await keeper.press("Count tricks");
  await keyIn(keeper, 4, 4);
  keeper.sees("That makes 8 tricks, but this hand has 7.");
  await keeper.press("Undo");
  await keyIn(keeper, 2, 1);
  await keeper.press("Score hand");
  equal(await totals(keeper), ["14", "−1", "11", "10"]);
});

Deno.test("a typed 1 and 0 is ten, and 1 and 2 are two bids if there is no twelve", async () => {
  using keeper = await openPad("pad of 11 cards");
  await keeper.type("1012");
  equal(keeper.texts(".pad-bid"), ["bid 10", "bid 1", "bid 2", "no bid"]);
});

Deno.test("entries that release 0.3.0 left waiting are sent", async () => {
  const entry = { id: "1-2-3", what: "bid", hand: 1, player: ANN, bid: 4 };
  localStorage.setItem("pad-entries-old", JSON.stringify([{ game: 1, entry, words: "Hand 1: Ann bid 4" }]));
  dispatchEvent(new StorageEvent("storage", { key: null }));
  using keeper = await openPad("pad", "/pad/old");
  equal(keeper.server.sent, [{ what: "entries", body: { game: 1, entries: [entry] } }]);
});

Deno.test("ticks that are not yet scored wait on each of two pads", async () => {
  using keeper = await openPad();
  const pads = [["ours", BO], ["theirs", CY]] as const;

  async function turnTo(id: string) {
    keeper.server.view = padView({ id });
    history.replaceState(null, "", `/pad/${id}`);
    await keeper.reload();
  }

  for (const [id, player] of pads) {
    await turnTo(id);
    await keyIn(keeper, 1, 1, 1, 1);
    await tapLine(keeper, player);
  }
  for (const [id, player] of pads) {
    await turnTo(id);
    equal(keeper.texts(".pad-outcome"), ["", "", "", ""].with(player, "made it"));
  }
});
