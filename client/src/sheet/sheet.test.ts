import { deepStrictEqual as equal } from "node:assert";
import { race, spread } from "./sheet.ts";

const cell = (total: number | null) => ({ bid: 1, taken: total && 1, total });

Deno.test("a latecomer's line starts from their starting score, and stops at the last scored hand", () => {
  const lines = [[cell(11), null], [cell(22), cell(31)], [cell(null), cell(null)], []];
  const sheet = {
    names: ["Ada", "Ben"],
    starts: [0, 20],
    lines: lines.map((cells) => ({ cards: 3, cells })),
  };
  equal(race(sheet, 0), [[0, 0], [1, 11], [2, 22]]);
  equal(race(sheet, 1), [[1, 20], [2, 31]]);
});

Deno.test("the labels of level players are moved apart, and stay on the chart", () => {
  equal(spread([50, 10, 10], 12, 100), [50, 10, 22]);
  equal(spread([100, 100, 100], 12, 100), [76, 88, 100]);
});
