/** The three lengths of game that have names. */

import type { RuleChanges } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";

export interface Length {
  name: string;
  /** The name where it stands alone. */
  game: string;
  /** As the server spells them. */
  hands: Pick<RuleChanges, "preset" | "schedule" | "cap">;
}

export const LENGTHS: Length[] = [
  {
    name: sayAs("length of game", "Quick"),
    game: say("Quick game"),
    hands: { preset: "short", schedule: "5,4,3", cap: null },
  },
  {
    name: sayAs("length of game", "Short"),
    game: say("Short game"),
    hands: { preset: "short", schedule: null, cap: null },
  },
  {
    name: sayAs("length of game", "River"),
    game: say("River game"),
    hands: { preset: "river", schedule: null, cap: null },
  },
];

export function lengthOf({ preset = "river", schedule = null, cap = null }: RuleChanges): Length | undefined {
  return LENGTHS.find(({ hands }) =>
    hands.schedule === schedule && (schedule !== null || (hands.preset === preset && cap === null))
  );
}
