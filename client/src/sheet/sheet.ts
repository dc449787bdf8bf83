/** What the score sheet and the race chart draw. Anything not yet known is null. */

import type { FaceName } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { takenOfBid } from "../app/words.ts";
import type { Looks } from "../cards/Face.tsx";

export interface SheetCell {
  bid: number | null;
  taken: number | null;
  /** The running total after this hand. */
  total: number | null;
  /** Points that a pad's keeper gave or took away. */
  adjustments?: { points: number; note: string }[];
  /** All that the hand added to the total. */
  points?: number;
  /** What a streak won or lost. */
  streak?: number;
  wager?: boolean;
}

export interface SheetLine {
  cards: number;
  /** A suit, or null for no trump. Left out where it is not known yet. */
  trump?: string | null;
  /** A card was turned up, so no `trump` means only that its suit was not recorded. */
  turned?: boolean;
  dealer?: number;
  /** A play-off leaves the totals alone. */
  playoff?: boolean;
  /** False where a pad's hand is written down, but does not count yet. */
  scored?: boolean;
  doubled?: boolean;
  /** A pad's keeper had it scored although its tricks do not add up. */
  anyway?: boolean;
  /** On a score pad, written down but not yet with the server. */
  pending?: boolean;
  /** By seat; null for someone who was not playing. Empty for a hand still to come. */
  cells: (SheetCell | null)[];
}

export interface SheetProps {
  names: string[];
  /** By seat: a computer's level, or null for a person. */
  levels?: (string | null)[];
  /** By seat, where a person has chosen one. */
  faces?: (FaceName | null)[];
  lines: SheetLine[];
  /** By seat, the score that each player came in with. */
  starts?: number[];
  /** By seat, who played which hands. Empty where the named player played them all. */
  playedBy?: { name: string; hands: number[] }[][];
  /** The reader's own seat. */
  you?: number | null;
}

export function looksAt({ names, levels, faces }: SheetProps, seat: number): Looks {
  return { seat, name: names[seat], computer: Boolean(levels?.[seat]), face: faces?.[seat] };
}

/** Where the line with this index leads, if anywhere. */
export type LineLink = (index: number) => { to: "review" | "correction"; href: string } | null;

/** Rising numbers in runs: "1–4, 7". */
export function inRuns(numbers: number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, run) => first === lasts[run] ? first : `${first}–${lasts[run]}`).join(", ");
}

const LETTER = 0.48;
/** What the margin and each player's boxes need in the reader's language. */
const MARGIN = Math.max(4.5, LETTER * (say("Hand").length + say("Cards").length));
const ENTRY = 0.8 + 0.37 * takenOfBid(0, 0).length;
const LONGEST_UNBROKEN_WORD = 12;

/** The width in rems that a column for each of these names needs, with no word broken. */
export function widthFor(names: string[]): number {
  const letters = (name: string) => Math.max(...name.split(/[ -]/).map((word) => word.length));
  const column = (name: string) => Math.min(letters(name), LONGEST_UNBROKEN_WORD) * LETTER;
  return names.reduce((width, name) => width + Math.max(ENTRY, column(name)), MARGIN);
}

/** A seat's totals as [hands played, total], from the hand before its first one. */
export function race({ lines, starts }: SheetProps, seat: number): [number, number][] {
  const points = lines.flatMap(({ cells, playoff }, index): [number, number][] => {
    const total = cells[seat]?.total ?? null;
    return total === null || playoff ? [] : [[index + 1, total]];
  });
  return points.length ? [[points[0][0] - 1, starts?.[seat] ?? 0], ...points] : [];
}

/** Moves positions apart until they are `gap` from each other and none is past `limit`, keeping their order. */
export function spread(positions: number[], gap: number, limit: number): number[] {
  const order = [...positions.keys()].sort((a, b) => positions[a] - positions[b]);
  const moved = [...positions];
  let previous = -Infinity;
  for (const [place, index] of order.entries()) {
    const latest = limit - (order.length - 1 - place) * gap;
    previous = moved[index] = Math.min(Math.max(moved[index], previous + gap), latest);
  }
  return moved;
}
