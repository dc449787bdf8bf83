/** What a keeper writes. Each thing that they do is one entry, so Undo takes back exactly that. */

import type { PadGameView, Together, Write } from "../api/types.ts";

export type Entry = Write["entries"][number];
export type Writing = Exclude<Entry, { what: "undo" }>;
/** The entries that a phone can count by itself. The others make the server plan the hands again. */
export type Score = Together["entries"][number];
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type NewEntry = WithoutId<Entry>;
export type NewScore = WithoutId<Score>;

export function withId<New extends NewEntry>(entry: New): New & { id: string } {
  return { ...entry, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
}

export function asOne(scores: NewScore[]): Score | Together {
  return withId(scores.length === 1 ? scores[0] : { what: "together", entries: scores.map(withId) });
}

export function scoresIn(entry: Entry): Score[] {
  switch (entry.what) {
    case "together":
      return entry.entries;
    case "bid":
    case "takes":
    case "result":
    case "turns":
    case "wagers":
    case "adjusts":
    case "unadjusts":
      return [entry];
    default:
      return [];
  }
}

/** The game's latest entries and those that wait, without what has been undone; and the one to undo next. */
export function afterUndos(
  game: Pick<PadGameView, "entries" | "undo_depth">,
  waiting: Entry[],
): { entries: Writing[]; latest?: Writing } {
  const entries = [...game.entries];
  let tooOld = 0;
  for (const entry of waiting) {
    if (entry.what !== "undo") entries.push(entry);
    else if (entry.strikes === entries.at(-1)?.id) entries.pop();
    tooOld = Math.max(tooOld, entries.length - game.undo_depth);
  }
  return { entries, latest: entries.slice(tooOld).at(-1) };
}
