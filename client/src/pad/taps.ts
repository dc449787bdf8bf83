/** What the keeper's taps write. */

import type { NewScore } from "./entries.ts";
import { type ByPlayer, type Hand, problemWith, tricksSoFar, withLoneMiss } from "./hand.ts";

export function taking({ number: hand }: Hand, player: number, taken: number | null): NewScore {
  return { what: "takes", hand, player, taken };
}

export function ticking(hand: Hand, player: number): NewScore {
  const bid = hand.bids[player]!;
  return taking(hand, player, tricksSoFar(hand)[player] === bid ? null : bid);
}

/** In a scored hand a tick may not move if the tricks would not add up, or another player's would change. */
function mayHaveMade(hand: Hand, player: number, bid: number): boolean {
  if (!hand.scored) return true;
  const rebid = { ...hand, bids: { ...hand.bids, [player]: bid } };
  const made = { ...tricksSoFar(hand), [player]: bid };
  const [before, after] = [withLoneMiss(hand, tricksSoFar(hand)), withLoneMiss(rebid, made)];
  const others = hand.order.filter((other) => other !== player);
  return !problemWith(rebid, made) && others.every((other) => before[other] === after[other]);
}

/** A tick means "made it", so it follows a changed bid. */
export function bidding(hand: Hand, player: number, bid: number): NewScore[] {
  const entry: NewScore = { what: "bid", hand: hand.number, player, bid };
  const taken = withLoneMiss(hand, tricksSoFar(hand))[player];
  const makes = player in hand.bids && (taken === hand.bids[player] || taken === bid);
  return makes && mayHaveMade(hand, player, bid) ? [entry, taking(hand, player, bid)] : [entry];
}

export function scoring({ number: hand, order }: Hand, took: ByPlayer, anyway: boolean): NewScore {
  const known = order.filter((player) => player in took);
  return { what: "result", hand, took: known.map((player) => ({ player, taken: took[player]! })), anyway };
}
