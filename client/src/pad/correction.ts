/** A correction's entries are held back until it is saved, and are then written as one. */

import { useEffect, useMemo } from "preact/hooks";
import { remembered } from "../app/remembered.ts";
import { type NewScore, scoresIn, type Writing } from "./entries.ts";
import { type Hand, isForced, marked, withoutLoneMiss } from "./hand.ts";

const NONE: { of: string | null; entries: Writing[] } = { of: null, entries: [] };

/** The entries of the correction named `of`. They outlast a reload, and go when the keeper leaves it. */
export function useHeldEntries(of: string | null): [Writing[], (entries: Writing[]) => void] {
  const held = useMemo(() => remembered("pad-correction", NONE), []);
  const drop = () => void (held.value = NONE);
  useEffect(() => {
    if (held.value.of !== of) drop();
  }, [of]);
  useEffect(() => drop, []);
  return [held.value.of === of ? held.value.entries : [], (entries) => held.value = { of, entries }];
}

export function corrected(written: Hand, held: Writing[]): Hand {
  const tally = isForced(written) ? written.result : withoutLoneMiss(written, written.result!);
  return held.flatMap(scoresIn).reduce(marked, { ...written, tally });
}

/** What saving writes before the result, which stands for all the ticks. */
export function toSave(written: Hand, held: Writing[]): NewScore[] {
  const { number: hand, order, bids } = corrected(written, held);
  const rebids = order.filter((player) => bids[player] !== written.bids[player]);
  return [
    ...held.flatMap(scoresIn).filter(({ what }) => what !== "bid" && what !== "takes"),
    ...rebids.map((player) => ({ what: "bid" as const, hand, player, bid: bids[player]! })),
  ];
}
