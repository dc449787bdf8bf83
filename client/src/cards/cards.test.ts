import { deepStrictEqual as equal } from "node:assert";
import { cardName, sortHand } from "./cards.ts";

const sorted = (cards: string, trump: string | null) => sortHand(cards.split(" "), trump).join(" ");

Deno.test("cards are named as people say them", () => {
  equal(["QH", "TD", "2C"].map(cardName), ["Queen of hearts", "10 of diamonds", "2 of clubs"]);
});

Deno.test("trumps come first, and each suit runs from high to low", () => {
  equal(sorted("2S AS 3D TD 5H 9C", "D"), "TD 3D AS 2S 5H 9C");
});

Deno.test("a lone black suit goes between two red ones", () => {
  equal(sorted("2H 3D 4C", null), "2H 4C 3D");
  equal(sorted("2H 3D 4C", "S"), "2H 4C 3D");
});
