import { deepStrictEqual as equal } from "node:assert";
import type { HandInfo } from "../api/types.ts";
import { type Change, type Entry, handsWith, latestStep } from "./entries.ts";

const blank: HandInfo = {
  number: 1,
  cards: 5,
  trump: "turned",
  order: [1, 2, 0],
  hooked: true,
  barred_bid: null,
  bids: {},
  result: null,
  problem: null,
  scored: false,
};

const bid = (id: string, player: number, bid: number): Entry => ({ id, what: "bid", hand: 1, player, bid });
const result = (...tricks: number[]): Entry => {
  return { id: "r", what: "result", hand: 1, took: tricks.map((taken, player) => ({ player, taken })) };
};
const handAfter = (entries: Entry[], waiting: Entry[]) => handsWith({ hands: [blank], entries }, waiting)[0];

Deno.test("waiting bids are marked, and bar the dealer's bid like any others", () => {
  equal(handAfter([], [bid("a", 1, 2)]).barred_bid, null);
  const { bids, pending, barred_bid } = handAfter([bid("a", 1, 2)], [bid("b", 2, 1)]);
  equal({ bids, pending, barred_bid }, { bids: { 1: 2, 2: 1 }, pending: [2], barred_bid: 2 });
});

Deno.test("a waiting undo brings back the bid that was written over", () => {
  const hand = handAfter([bid("a", 1, 2), bid("b", 1, 4)], [{ id: "c", what: "undo", strikes: "b" }]);
  equal([hand.bids, hand.pending], [{ 1: 2 }, [1]]);
});

Deno.test("a waiting result ends the hand only if it can add up", () => {
  const bids = [bid("a", 1, 2), bid("b", 2, 1), bid("c", 0, 1)];
  const results = [result(1, 2), result(1, 2, 2), result(1, 2, 1), result(4, 2)];
  equal(results.map((each) => handAfter(bids, [each]).scored), [true, true, false, false]);
});

Deno.test("one undo takes back a result alone, but a correction with its bids", () => {
  const first = [bid("a", 1, 2), bid("b", 2, 1), bid("c", 0, 1), result(1, 2)] as Change[];
  const ids = (entries: Entry[]) => latestStep(entries as Change[]).map(({ id }) => id);
  equal([ids([]), ids(first.slice(0, 2)), ids(first)], [[], ["b"], ["r"]]);
  equal(ids([...first, bid("d", 1, 3), bid("e", 2, 0), result(1, 3)]), ["r", "e", "d"]);
});
