import { useState } from "preact/hooks";
import { remembered } from "../app/remembered.ts";
import { type ByPlayer, completed, type Hand, nameOf, wrongSum } from "./entries.ts";
import { usePad } from "./usePad.ts";

/** A hand as its keeper has tapped it in, before it is scored or corrected on the sheet. */
export interface Draft {
  hand: Hand;
  took: ByPlayer;
  /** Why these tricks cannot be scored. */
  problem: string | null;
  /** The latest tap that is not yet written, which is what Undo should take back. */
  latest?: { words: string; undo: () => void };
  bid(player: number, bid: number): void;
  take(player: number, taken?: number): void;
  write(took: ByPlayer): void;
}

interface Tap {
  words: string;
  before: { took: ByPlayer; rebids: ByPlayer };
}

/** Taps towards a result outlast a reload, and a look at another hand. */
const unwritten = remembered<{ game?: string; hands: Record<number, ByPlayer | undefined> }>("pad-drafts", {
  hands: {},
});

function useTook({ number, result, scored }: Hand): [ByPlayer, (took?: ByPlayer) => void] {
  const { view } = usePad();
  // A correction that is abandoned must not come back looking as if it were on the sheet.
  const [correction, setCorrection] = useState<ByPlayer>();
  if (scored) return [correction ?? result!, setCorrection];
  const game = `${view.id}/${view.game}`;
  const hands = unwritten.value.game === game ? unwritten.value.hands : {};
  return [
    hands[number] ?? result ?? {},
    (took) => unwritten.value = { game, hands: { ...hands, [number]: took } },
  ];
}

/** Bids are written as they are made, but those of a correction wait to be saved with its tricks. */
export function useDraft(hand: Hand): Draft {
  const { view, outbox } = usePad();
  const [took, setTook] = useTook(hand);
  const [rebids, setRebids] = useState<ByPlayer>({});
  const [taps, setTaps] = useState<Tap[]>([]);
  const tapped = (words: string) => setTaps([...taps, { words, before: { took, rebids } }]);
  // After a reload the taps are forgotten, though what they came to is not.
  const written = hand.result ?? {};
  const untouched = JSON.stringify(took) === JSON.stringify(written);
  const last = taps.at(-1) ??
    (untouched ? undefined : { words: "The tricks so far", before: { took: written, rebids } });

  function undo() {
    setTook(last!.before.took);
    setRebids(last!.before.rebids);
    setTaps(taps.slice(0, -1));
  }

  function writeBid(player: number, bid: number) {
    const words = `Hand ${hand.number}: ${nameOf(view, player)} bid ${bid}`;
    outbox.add(view.game, { what: "bid", hand: hand.number, player, bid }, words);
    setTaps([]);
  }

  return {
    hand: { ...hand, bids: { ...hand.bids, ...rebids } },
    took,
    problem: untouched ? hand.problem : wrongSum(hand, took),
    latest: last && { words: last.words, undo },

    bid(player, bid) {
      if (!hand.scored) return writeBid(player, bid);
      tapped(`${nameOf(view, player)} bid ${bid}`);
      setRebids({ ...rebids, [player]: bid });
      // The new bid may be just what a lone miss took.
      setTook(completed(hand, took));
    },

    take(player, taken) {
      const { [player]: _, ...others } = took;
      tapped(`${nameOf(view, player)} ${taken === undefined ? "missed" : `took ${taken}`}`);
      setTook(taken === undefined ? others : { ...others, [player]: taken });
    },

    write(took) {
      for (const [player, bid] of Object.entries(rebids)) writeBid(Number(player), bid!);
      const known = hand.order.flatMap((player) => player in took ? [{ player, taken: took[player]! }] : []);
      const tricks = known.map(({ player, taken }) => `${nameOf(view, player)} took ${taken}`).join(", ");
      const words = `Hand ${hand.number}: ${tricks || "everyone missed"}`;
      outbox.add(view.game, { what: "result", hand: hand.number, took: known }, words);
      setTook(undefined);
      setRebids({});
      setTaps([]);
    },
  };
}
