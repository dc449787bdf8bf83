import type { Level, ListedGame } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated, listed } from "../app/words.ts";

function computers(count: number, level?: Level): string {
  switch (level) {
    case "easy":
      return sayCount("against {count} Easy computer", "against {count} Easy computers", count);
    case "normal":
      return sayCount("against {count} Normal computer", "against {count} Normal computers", count);
    case "sharp":
      return sayCount("against {count} Sharp computer", "against {count} Sharp computers", count);
    default:
      return sayCount("against {count} computer", "against {count} computers", count);
  }
}

/** Who else was there. A friends' table names its people, and leaves out the computers. */
export function company(
  { kind, among_friends, names, levels, seat, status, played_most }: ListedGame,
): string {
  if (kind === "pad") return say("score pad for {names}", { names: listed(names.map(isolated)) });
  if (!among_friends) {
    const [level, ...otherLevels] = new Set(levels.filter((level) => level !== null));
    return computers(names.length - 1, otherLevels.length ? undefined : level);
  }
  const own = status !== "over" || played_most ? seat : null;
  const people = names.filter((_, other) => other !== own && !levels[other]).map(isolated);
  return people.length ? say("with {names}", { names: listed(people) }) : say("a table for friends");
}

/** What the result alone would not tell: that the reader came late or left, or that the game was cut short. */
export function caveat(
  { among_friends, status, seated, hands_played, hand_number, ended_early }: ListedGame,
): string | null {
  if (ended_early) return say("ended early");
  const partial = status === "over" ? hands_played < hand_number : !seated;
  if (!among_friends || !partial) return null;
  return sayCount("you played {count} hand", "you played {count} hands", hands_played);
}
