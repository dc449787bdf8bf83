/** The faces that people may choose, each drawn in a box of 40 by 40 whose corners are cut off. */

import type { FaceName } from "../api/types.ts";
import { range } from "../app/range.ts";
import { oval, ring } from "./shapes.ts";

interface Portrait {
  /** One of those in Face.css, for the disc behind it. */
  colour: number;
  /** Painted in this order. */
  patches: [fill: string, path: string][];
  /** Drawn last, in fine dark strokes. */
  lines?: string;
}

const [WHITE, DARK, PINK, GOLD] = ["#fffdf8", "#2b211a", "#f7b3bd", "#f6c453"];
const [ORANGE, TAN, BROWN] = ["#f08a3c", "#f3d9a4", "#b57c4b"];

/** Two of a thing, so far either side of the middle. */
const pair = (apart: number, y: number, across: number, down = across) =>
  oval(20 - apart, y, across, down) + oval(20 + apart, y, across, down);

const petals = (count: number, reach: number, radius: number) =>
  range(1, count).map((petal) => {
    const angle = 2 * Math.PI * petal / count;
    return ring(20 + reach * Math.sin(angle), 20 + reach * Math.cos(angle), radius);
  }).join("");

const MUZZLE = "M20 25v2.5M17 27.5q1.5 1.8 3 0q1.5 1.8 3 0";

export const PORTRAITS: Record<FaceName, Portrait> = {
  fox: {
    colour: 4,
    patches: [
      [ORANGE, "M9 7l8 6h6l8-6 3 16-14 11L6 23Z"],
      [WHITE, "M6 23q10-2 14 9 4-11 14-9L20 34Z"],
      [DARK, `${pair(5.5, 20.5, 1.6)}${ring(20, 32, 2.2)}M10.5 11l3.5 3-4 2ZM29.5 11L26 14l4 2Z`],
    ],
  },
  owl: {
    colour: 7,
    patches: [
      [BROWN, "M8 8l7 4h10l7-4v15q0 12-12 12T8 23Z"],
      [WHITE, pair(5.3, 20, 5.3)],
      [DARK, pair(5, 20, 2.4)],
      [GOLD, "M17.5 24h5L20 29.5Z"],
    ],
  },
  bear: {
    colour: 6,
    patches: [
      [BROWN, pair(9.5, 11.5, 4.5) + oval(20, 22, 13, 12)],
      [TAN, pair(10, 11, 2) + oval(20, 26.5, 6, 5)],
      [DARK, pair(5.5, 19.5, 1.6) + oval(20, 24.3, 2.4, 1.7)],
    ],
    lines: MUZZLE,
  },
  rabbit: {
    colour: 5,
    patches: [
      [WHITE, pair(5, 12, 3.4, 8.5) + oval(20, 26, 11, 9.5)],
      [PINK, pair(5, 11.5, 1.4, 5.5) + pair(7.3, 28, 1.9)],
      [DARK, pair(4.5, 24, 1.5) + oval(20, 27, 1.5, 1.1)],
    ],
    lines: "M20 27v2.5M17.5 29.8q1.25 1.4 2.5-.3 1.25 1.7 2.5.3",
  },
  frog: {
    colour: 1,
    patches: [
      ["#8fd16a", pair(7, 14, 5.5) + oval(20, 24, 14.5, 9.5)],
      [WHITE, pair(7, 14, 3.5)],
      [DARK, pair(6.7, 14.2, 1.8)],
    ],
    lines: "M11.5 24q8.5 7.5 17 0M18 21h.01M22 21h.01",
  },
  dog: {
    colour: 0,
    patches: [
      [WHITE, oval(20, 21.5, 10.5, 12.5)],
      [BROWN, "M15 9.5Q5 8 4.5 22q.5 5 4 4.5T15 9.5ZM25 9.5Q35 8 35.5 22q-.5 5-4 4.5T25 9.5Z"],
      [TAN, ring(24.3, 18.5, 3.6)],
      [PINK, oval(20, 30, 1.9, 2.4)],
      [DARK, pair(4.2, 18.7, 1.5) + oval(20, 24, 2.7, 1.9)],
    ],
    lines: MUZZLE,
  },
  panda: {
    colour: 10,
    patches: [
      [DARK, pair(9.5, 11.5, 4.5)],
      [WHITE, oval(20, 22, 13, 12)],
      [DARK, pair(5.7, 20, 3.3, 4) + oval(20, 25, 2.1, 1.5)],
      [WHITE, pair(5.2, 19.5, 1.2)],
    ],
    lines: MUZZLE,
  },
  penguin: {
    colour: 4,
    patches: [
      [DARK, oval(20, 21, 13.5, 14)],
      [WHITE, pair(4.8, 20, 5.7, 6.5) + oval(20, 26, 10.5, 7.5)],
      [DARK, pair(4.8, 20, 1.6)],
      [ORANGE, "M16 24q4-2.5 8 0l-4 4.5Z"],
    ],
  },
  pig: {
    colour: 3,
    patches: [
      [PINK, `M8 8l1 11 9-7ZM32 8l-10 4 9 7Z${oval(20, 22, 13, 11.5)}`],
      ["#e9819a", oval(20, 25.5, 5.5, 4)],
      [DARK, pair(6, 19, 1.6) + pair(2, 25.5, 0.9, 1.4)],
    ],
  },
  lion: {
    colour: 1,
    patches: [
      ["#d9772b", petals(11, 11.5, 4.7)],
      [GOLD, pair(7.3, 12.5, 2.8) + ring(20, 21, 10.3)],
      [DARK, `${pair(4.3, 19, 1.5)}M17.5 22.5h5L20 25.5Z`],
    ],
    lines: MUZZLE,
  },
  flower: {
    colour: 6,
    patches: [[WHITE, petals(8, 11.3, 4.4)], [GOLD, ring(20, 20, 8.7)], [DARK, pair(3.3, 18.3, 1.3)]],
    lines: "M16.5 22.5q3.5 3.5 7 0",
  },
  sun: {
    colour: 8,
    patches: [[TAN, petals(12, 14.5, 1.6)], [GOLD, ring(20, 20, 11.3)], [ORANGE, pair(7, 22, 1.8)]],
    lines: "M13.5 18.5q2-2.8 4 0M22.5 18.5q2-2.8 4 0M16 23q4 4.5 8 0",
  },
};
