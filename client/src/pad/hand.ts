/** Whether a hand's tricks add up. The server checks the same, and a test holds the two together. */

import type { Adjustment, HandInfo, PadGameView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { range } from "../app/range.ts";
import type { Score } from "./entries.ts";

/** Something for each of some players, by key. */
export type ByPlayer<T = number> = Partial<Record<number, T>>;

export interface Marks {
  bids: ByPlayer;
  /** Tricks as entered. Those who are left out missed their bids. */
  result: ByPlayer | null;
  /** The tricks as they stand, if any have been ticked or counted since the result. */
  tally: ByPlayer | null;
  adjustments: ByPlayer<Adjustment[]>;
  /** The result is to be scored even if it cannot add up. */
  anyway: boolean;
  turned: string | null;
  wagers: number[];
}

export interface Hand extends Omit<HandInfo, keyof Marks>, Marks {
  /** The players with something in this hand that the server has yet to hear. */
  pending: number[];
}

/** A hand as it is bid. */
type Bids = Pick<Hand, "cards" | "order" | "bids" | "hooked" | "misses_vary" | "needs_suit" | "turned">;

export function sum(numbers: ByPlayer): number {
  return Object.values(numbers).reduce<number>((total, each) => total + each!, 0);
}

export function without<T>(values: ByPlayer<T>, player: number): ByPlayer<T> {
  const { [player]: _, ...others } = values;
  return others;
}

export function marked(hand: Hand, entry: Score): Hand {
  const { bids, adjustments } = hand;
  switch (entry.what) {
    case "bid":
      return { ...hand, bids: { ...bids, [entry.player]: entry.bid } };
    case "takes": {
      const others = without(hand.tally ?? hand.result ?? {}, entry.player);
      return { ...hand, tally: entry.taken === null ? others : { ...others, [entry.player]: entry.taken } };
    }
    case "result": {
      const result = Object.fromEntries(entry.took.map(({ player, taken }) => [player, taken]));
      return { ...hand, result, tally: null, anyway: entry.anyway ?? false };
    }
    case "turns":
      return { ...hand, turned: entry.suit };
    case "wagers": {
      const others = hand.wagers.filter((player) => player !== entry.player);
      return {
        ...hand,
        wagers: entry.on === false ? others : [...others, entry.player].sort((a, b) => a - b),
      };
    }
    case "adjusts": {
      const { player, points, note = "" } = entry;
      const own = [...adjustments[player] ?? [], { points, note }];
      return { ...hand, adjustments: { ...adjustments, [player]: own } };
    }
    case "unadjusts":
      return { ...hand, adjustments: without(adjustments, entry.player) };
  }
}

/** Once a suit has been entered or struck out, it says whether the hand counts double. */
export function withDoubling(hand: Hand, { double }: PadGameView["rules"]): Hand {
  return hand.needs_suit ? { ...hand, doubled: hand.turned !== null && double!.includes(hand.turned) } : hand;
}

export function tricksSoFar({ tally, result, sitting_out }: Hand): ByPlayer {
  return sitting_out.reduce(without, tally ?? result ?? {});
}

export const nextBidder = ({ order, bids }: Bids) => order.find((player) => !(player in bids));

export const leftOut = ({ order }: Bids, took: ByPlayer) => order.filter((player) => !(player in took));

export function barredBid({ cards, order, bids, hooked }: Bids): number | null {
  const spare = order.slice(0, -1).reduce((left, player) => left - (bids[player] ?? Infinity), cards);
  return hooked && spare >= 0 ? spare : null;
}

/** What is left for the only player whose tricks are not entered. */
export function workedOut(
  hand: Bids,
  took: ByPlayer,
): { player: number; taken: number; made: boolean } | null {
  const [player, ...others] = leftOut(hand, took);
  const taken = hand.cards - sum(took);
  if (player === undefined || others.length || taken < 0) return null;
  return { player, taken, made: taken === hand.bids[player] };
}

export function withLoneMiss(hand: Bids, took: ByPlayer): ByPlayer {
  const last = workedOut(hand, took);
  return last && !last.made ? { ...took, [last.player]: last.taken } : took;
}

/** A lone miss follows from the rest, so a correction works it out again, even if it was once typed. */
export function withoutLoneMiss(hand: Bids, took: ByPlayer): ByPlayer {
  const missed = hand.order.filter((player) => took[player] !== hand.bids[player]);
  return missed.length === 1 ? without(took, missed[0]) : took;
}

/** Can be told while tricks are still being entered. */
export function wrongSum(hand: Bids, took: ByPlayer): string | null {
  const { cards } = hand;
  if (leftOut(hand, took).length ? sum(took) <= cards : sum(took) === cards) return null;
  return sayCount(
    "That makes {count} trick, but this hand has {cards}.",
    "That makes {count} tricks, but this hand has {cards}.",
    sum(took),
    { cards },
  );
}

/** Whether these players can share out so many tricks without any of them taking their bid. */
function canAllMiss(bids: number[], tricks: number): boolean {
  const counts = range(0, tricks);
  let sums = [0];
  for (const bid of bids) {
    sums = counts.filter((total) => sums.some((before) => before <= total && total - before !== bid));
  }
  return sums.includes(tricks);
}

/** Why these tricks cannot have been taken. */
export function miscount(hand: Bids, result: ByPlayer): string | null {
  const taken = withLoneMiss(hand, result);
  const missed = leftOut(hand, taken).map((player) => hand.bids[player]!);
  const spare = hand.cards - sum(taken);
  const miscounted = wrongSum(hand, taken);
  if (miscounted) return miscounted;
  if (!canAllMiss(missed, spare)) {
    return sayCount(
      "That leaves {count} trick, so someone else must have made their bid too.",
      "That leaves {count} tricks, so someone else must have made their bid too.",
      spare,
    );
  }
  return null;
}

/** Why this result cannot be scored. `anyway` passes over a miscount. */
export function problemWith(hand: Bids, result: ByPlayer, anyway = false): string | null {
  if (nextBidder(hand) !== undefined) return say("A bid is missing.");
  const miscounted = !anyway && miscount(hand, result);
  if (miscounted) return miscounted;
  if (hand.misses_vary && leftOut(hand, withLoneMiss(hand, result)).length) {
    return say("This scoring needs the tricks taken by those who missed.");
  }
  return hand.needs_suit && !hand.turned ? say("This scoring needs the suit that was turned up.") : null;
}

/** A suit, "turned" or null. */
export const knownTrump = ({ trump, turned }: Hand) => trump === "turned" ? turned ?? trump : trump;

/** Whether it is scored although its tricks do not add up. */
export const isForced = (hand: Hand) => hand.scored && miscount(hand, hand.result!) !== null;
