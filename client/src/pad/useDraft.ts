import { useMemo, useState } from "preact/hooks";
import { say } from "../app/messages.ts";
import { remembered } from "../app/remembered.ts";
import { afterRebid, type ByPlayer, type Hand, without, withoutLoneMiss } from "./hand.ts";
import { usePad } from "./usePad.ts";
import { nameOf } from "./words.ts";

/** A hand as its keeper has tapped it in, before it is scored or corrected on the sheet. */
export interface Draft {
  hand: Hand;
  took: ByPlayer;
  /** Whether the tricks differ from those written. */
  changed: boolean;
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

/** Taps towards a result outlast a reload, and a look at another hand or another pad. */
function useTook({ number, scored }: Hand): [ByPlayer | undefined, (took?: ByPlayer) => void] {
  const { view, game } = usePad();
  const key = `pad-tricks-${view.id}-${game.game}-${number}`;
  const unwritten = useMemo(() => remembered<ByPlayer | undefined>(key, undefined), [key]);
  // A correction that is abandoned must not come back looking as if it were on the sheet.
  const correction = useState<ByPlayer>();
  return scored ? correction : [unwritten.value, (took) => unwritten.value = took];
}

/** Bids are written as they are made, but those of a correction wait to be saved with its tricks. */
export function useDraft(written: Hand): Draft {
  const { game, write } = usePad();
  const [tapped, setTook] = useTook(written);
  const [rebids, setRebids] = useState<ByPlayer>({});
  const hand = { ...written, bids: { ...written.bids, ...rebids } };
  const result = written.scored ? withoutLoneMiss(written, written.result!) : written.result ?? {};
  const took = written.sitting_out.reduce(without, tapped ?? result);
  const changed = JSON.stringify(took) !== JSON.stringify(result);
  // After a reload the taps are forgotten, though what they came to is not.
  const allAtOnce = { words: say("The tricks so far"), before: { took: result, rebids } };
  const [taps, setTaps] = useState<Tap[]>(changed ? [allAtOnce] : []);
  const last = taps.at(-1);

  const note = (words: string) => setTaps([...taps, { words, before: { took, rebids } }]);
  const bidEntry = (player: number, bid: number) => ({
    what: "bid" as const,
    hand: hand.number,
    player,
    bid,
  });

  function undo({ before }: Tap) {
    setTook(before.took);
    setRebids(before.rebids);
    setTaps(taps.slice(0, -1));
  }

  return {
    hand,
    took,
    changed,
    latest: last && { words: last.words, undo: () => undo(last) },

    bid(player, bid) {
      if (player in hand.bids) setTook(afterRebid(hand, took, player, bid));
      if (hand.scored) {
        note(say("{name} bid {bid}", { name: nameOf(game, player), bid }));
        setRebids({ ...rebids, [player]: bid });
      } else {
        write(bidEntry(player, bid));
        setTaps([]);
      }
    },

    take(player, taken) {
      const name = nameOf(game, player);
      note(
        taken === undefined ? say("{name} missed", { name }) : say("{name} took {taken}", { name, taken }),
      );
      setTook(taken === undefined ? without(took, player) : { ...took, [player]: taken });
    },

    write(took) {
      const bids = Object.entries(rebids).map(([player, bid]) => bidEntry(Number(player), bid!));
      const known = hand.order.flatMap((player) => player in took ? [{ player, taken: took[player]! }] : []);
      write(...bids, { what: "result", hand: hand.number, took: known });
      setTook(undefined);
      setRebids({});
      setTaps([]);
    },
  };
}
