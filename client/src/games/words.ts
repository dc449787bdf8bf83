import type { ListedGame } from "../api/types.ts";
import { DAY_MS } from "../app/days.ts";
import { locale } from "../app/language.ts";
import { say, sayCount } from "../app/messages.ts";
import { againstLevels, isolated, listed } from "../app/words.ts";

/** Who else was there. A friends' table names its people, and leaves out the computers. */
export function company(
  { kind, among_friends, names, levels, seat, status, played_most }: ListedGame,
): string {
  if (kind === "pad") return say("Score pad for {names}", { names: listed(names.map(isolated)) });
  if (!among_friends) return againstLevels(levels);
  const own = status !== "over" || played_most ? seat : null;
  const people = names.filter((_, other) => other !== own && !levels[other]).map(isolated);
  return people.length ? say("With {names}", { names: listed(people) }) : say("A table for friends");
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

/** "Today", "Sunday" within the week, and otherwise the date. */
export function when(seconds: number, now = new Date()): string {
  const then = new Date(seconds * 1000);
  const midnight = (date: Date) => new Date(date).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(now) - midnight(then)) / DAY_MS);
  if (daysAgo <= 0) return say("Today");
  if (daysAgo === 1) return say("Yesterday");
  if (daysAgo < 7) return then.toLocaleDateString(locale, { weekday: "long" });
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}
