/** The computers' faces, each drawn in a box of 40 by 40. */

import { ring } from "./shapes.ts";

interface Robot {
  /** One of those in Face.css. */
  colour: number;
  /** Filled. */
  head: string;
  /** Aerials, ears and hats, as lines. */
  trim: string;
  /** Drawn on the head in heavy strokes, so that a point is an eye. */
  eyes: string;
  /** Drawn on the head in fine strokes. */
  features: string;
}

const BOX = "M11 13h18q4 0 4 4v13q0 4-4 4H11q-4 0-4-4V17q0-4 4-4Z";
const BALL = ring(20, 23, 12);

const ROBOTS: Record<string, Robot> = {
  Ada: {
    colour: 1,
    head: BOX + ring(20, 6.5, 2.5),
    trim: "M20 13V8",
    eyes: "M14.5 21h.01M25.5 21h.01",
    features: `${ring(14.5, 21, 4)}${ring(25.5, 21, 4)}M18.5 21h3M16.5 28.5q3.5 2.5 7 0`,
  },
  Ben: {
    colour: 2,
    head: "M10 10h20q2 0 2 2v19q0 2-2 2H10q-2 0-2-2V12q0-2 2-2Z",
    trim: "M5 18v7M35 18v7M16 7h8",
    eyes: "M15 18h.01M25 18h.01",
    features: "M13 24.5h14v4.5H13ZM17.7 24.5v4.5M22.3 24.5v4.5",
  },
  Cleo: {
    colour: 3,
    head: "M7 7l9 7h8l9-7v19q0 8-9 8h-8q-9 0-9-8Z",
    trim: "M3.5 23H7M3.5 28L7 27M36.5 23H33M36.5 28L33 27",
    eyes: "M14.5 20v2M25.5 20v2",
    features: "M15.5 27.5q2.25 2.5 4.5 0q2.25 2.5 4.5 0",
  },
  Dev: {
    colour: 4,
    head: "M7 23a13 13 0 0 1 26 0v8q0 3-3 3H10q-3 0-3-3Z",
    trim: "M27 12l4-6",
    eyes: "M13 20.5h14M13 22h14",
    features: "M17 29.5q5 1 8-2",
  },
  Eli: {
    colour: 5,
    head: "M16 12h8q6 0 6 6v12q0 5-5 5H15q-5 0-5-5V18q0-6 6-6Z",
    trim: "M20 12l3-3-5-1.5 3-3M6.5 22v4M33.5 22v4",
    eyes: "M20 21h.01",
    features: `${ring(20, 21, 4.8)}M16 29.5q4 2.5 8 0`,
  },
  Fay: {
    colour: 6,
    head: BALL + ring(10, 7, 2.4) + ring(30, 7, 2.4),
    trim: "M16 12q-1-4-5-5M24 12q1-4 5-5",
    eyes: "M15 21h.01",
    features: "M22.5 21.5q2.5-2.5 5 0M15.5 27q4.5 4 9 0",
  },
  Gus: {
    colour: 7,
    head: "M9 15h22v15q0 5-5 5H14q-5 0-5-5ZM13 11q0-6 7-6t7 6Z",
    trim: "M7 12h26",
    eyes: "M15 21h.01M25 21h.01M20 26.5l-4.5 2M20 26.5l4.5 2",
    features: "M15.5 29q-3 .5-3.5-2M24.5 29q3 .5 3.5-2",
  },
  Hana: {
    colour: 8,
    head: BOX + ring(20, 4.6, 1.9) + ring(16.8, 7.2, 1.9) + ring(23.2, 7.2, 1.9),
    trim: "M20 13V8",
    eyes: "",
    features: "M11.5 22.5q3-4.5 6 0M22.5 22.5q3-4.5 6 0M17 27h6q0 3.5-3 3.5T17 27Z",
  },
  Ivo: {
    colour: 9,
    head: "M8 14h24q3 0 2.5 3l-3 14q-.5 3-3.5 3H12q-3 0-3.5-3l-3-14Q5 14 8 14Z",
    trim: "M20 14l-7-8M20 14l7-8",
    eyes: "M13 21h3M24 21h3",
    features: "M14 29l3-2 3 2 3-2 3 2",
  },
  Juno: {
    colour: 10,
    head: "M13 14h14l7 10-7 11H13L6 24ZM13 12l-1-7 4.5 3L20 4l3.5 4L28 5l-1 7Z",
    trim: "",
    eyes: "M15.5 22.5h.01M24.5 22.5h.01",
    features: "M12.5 19.5l2 1.5M27.5 19.5l-2 1.5M15.5 28q4.5 4 9 0",
  },
};

/** In the order in which a table names its computers. */
export const ROBOT_NAMES: string[] = Object.keys(ROBOTS);

/** A computer that carries on under a person's name has the plainest face. */
export const robotCalled = (name: string): Robot => Object.hasOwn(ROBOTS, name) ? ROBOTS[name] : ROBOTS.Ben;
