import { deepStrictEqual as equal } from "node:assert";
import { afterUndos, type Entry, type Writing } from "./entries.ts";
import { readPoints } from "./points.ts";

const bid = (id: string): Writing => ({ id, what: "bid", hand: 1, player: 0, bid: 1 });
const undo = (strikes: string): Entry => ({ id: `not-${strikes}`, what: "undo", strikes });
const ids = (entries: Entry[]) => entries.map(({ id }) => id).join("");

Deno.test("a phone offers no undo that the server would refuse as too old", () => {
  const game = { entries: [bid("a"), bid("b")], undo_depth: 2 };
  const { entries, latest } = afterUndos(game, [bid("c"), undo("c")]);
  equal([ids(entries), latest?.id], ["ab", "b"]);
  equal(afterUndos(game, [bid("c"), undo("c"), undo("b")]).latest, undefined);
});

Deno.test("points are read as people type them", () => {
  const typed = ["", "5", "+5", "-5", "− 10", "１２", "-", "1.5", "5-", "ten", "10000"];
  equal(typed.map(readPoints), [0, 5, 5, -5, -10, 12, 0, null, null, null, null]);
});

Deno.test("a sum is not read as one long number, nor a wide minus as a plus", () => {
  equal(["5+5", "5 10", "－５"].map(readPoints), [null, null, -5]);
});
