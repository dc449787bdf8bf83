import { deepStrictEqual as equal, ok } from "node:assert";
import { cardPixels, layOut, type Needs } from "./layout.ts";
import { type Box, isInside, overlap } from "./places.ts";

/** Arenas from a small phone's, under the bids, to a TV's. Seeded, so that a failure repeats. */
function* someNeeds(count: number): Generator<Needs> {
  let seed = 1;
  const between = (low: number, high: number) => low + (seed = seed * 48271 % 2147483647) % (high - low + 1);
  for (let made = 0; made < count; made++) {
    const text = between(13, 34);
    yield {
      text,
      width: text * between(22, 55),
      height: text * between(14, 42),
      seats: between(2, 10),
      bottom: (["plate", "card", "nothing"] as const)[between(0, 2)],
      letters: between(2, 40),
      larger: [1, 1.25, 2][between(0, 2)],
      hasTotals: between(0, 3) > 0,
      cardsOut: between(0, 3) > 0,
    };
  }
}

Deno.test("every seat has a place in the arena that no other's touches", () => {
  for (const needs of someNeeds(200)) {
    const { places, em } = layOut(needs)!;
    const boxes = places.flatMap(({ tile, plate, card }) => tile ?? [plate, card]).filter(Boolean) as Box[];
    const space = { width: needs.width / em, height: needs.height / em };
    const clear = (box: Box, index: number) => !boxes.slice(0, index).some((other) => overlap(box, other));
    equal(places.length, needs.seats);
    ok(places.slice(1).every(({ plate, card }) => plate && card), JSON.stringify(needs));
    ok(boxes.every((box, index) => isInside(box, space) && clear(box, index)), JSON.stringify(needs));
  }
});

Deno.test("larger text never makes the cards or the names smaller", () => {
  for (const needs of someNeeds(100)) {
    const [usual, larger] = [1, 2].map((larger) => layOut({ ...needs, cardsOut: true, larger })!);
    ok(cardPixels(larger) >= cardPixels(usual) && larger.em >= usual.em, JSON.stringify(needs));
  }
});

Deno.test("on a phone four sit round a table holding their cards, and ten on tiles", () => {
  const phone = {
    width: 376,
    height: 490,
    text: 15.6,
    bottom: "card",
    letters: 6,
    larger: 1,
    hasTotals: true,
    cardsOut: true,
  } as const;
  equal([4, 10].map((seats) => layOut({ ...phone, seats })!.places[1].tile !== undefined), [false, true]);
  equal([4, 10].map((seats) => layOut({ ...phone, seats })!.backs), [true, false]);
});
