/** What the menu asks of the server, which plans the hands again. tests/pad checks what it then does. */

import { deepEqual, equal } from "node:assert/strict";
import { BO, CY, DI, lastSent, openPad, ourPad } from "../../testing/pad.ts";
import type { Page } from "../../testing/page.tsx";

async function begin(change: string): Promise<Page> {
  const keeper = await openPad("pad at hand 8");
  await keeper.press("Menu");
  await keeper.press(change);
  return keeper;
}

/** The form stays until the server has agreed. */
async function sends(keeper: Page, action: string, entry: object) {
  await keeper.press(action);
  deepEqual([lastSent(keeper), keeper.all("dialog[open]").length], [[entry], 1]);
  await keeper.reply();
  equal(keeper.all("dialog[open]").length, 0);
}

Deno.test("someone joins from the next hand, with a starting score", async () => {
  using keeper = await begin("Someone joins");
  await keeper.fill("Name", "Eve");
  await keeper.fill("Starting score", "25");
  await sends(keeper, "Join from hand 8", { what: "joins", hand: 8, name: "Eve", after: DI, score: 25 });
});

Deno.test("someone leaves before the next hand", async () => {
  using keeper = await begin("Someone leaves");
  await keeper.choose("Who leaves", "Bo");
  await sends(keeper, "Leave before hand 8", { what: "leaves", hand: 8, player: BO });
});

Deno.test("a game is shortened to the last hand that was played", async () => {
  using keeper = await begin("Shorten the game");
  await sends(keeper, "End with hand 7", { what: "shortens", hand: 7 });
});

Deno.test("a hand is added at the end", async () => {
  using keeper = await begin("Add a hand");
  await sends(keeper, "Add hand 14", { what: "adds-hand", hand: 14, cards: 7 });
});

Deno.test("a hand is resized, with word of the decks that it needs", async () => {
  using keeper = await begin("Resize a hand");
  await keeper.choose("Cards each", "26 cards · needs 2 decks");
  await sends(keeper, "Deal 26 cards in hand 8", { what: "resizes", hand: 8, cards: 26 });
});

Deno.test("a tie waits for its play-off if the rules have one, whose result can be undone", async () => {
  using keeper = await openPad("pad with a tie to play off");
  keeper.sees("Who won the play-off?");
  deepEqual(keeper.texts(".pad-playoff button"), ["Bo", "Cy", "Di"]);
  await keeper.press("Cy");
  deepEqual(lastSent(keeper), [{ what: "wins-playoff", player: CY }]);
  const won = ourPad("pad won in a play-off");
  await keeper.show(won);
  await keeper.reply();
  keeper.sees("Cy wins");
  keeper.sees("Won in a play-off");
  await keeper.press("Undo");
  deepEqual(lastSent(keeper), [{ what: "undo", strikes: won.entries.at(-1)!.id }]);
});

Deno.test("whoever has left keeps their column and takes no place, and a newcomer has their start", async () => {
  using keeper = await openPad("pad that Eve joined and Bo left");
  deepEqual(keeper.texts(".standings bdi"), ["Eve", "Cy", "Di", "Ann"]);
  await keeper.press("Scores");
  deepEqual(keeper.texts(".sheet tfoot td"), ["0", "20", "30", "30", "45"]);
});
