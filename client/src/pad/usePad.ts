import { createContext } from "preact";
import { useLocation } from "preact-iso";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Live } from "../api/live.ts";
import type { PadGameView, PadView } from "../api/types.ts";
import { useReturn } from "../app/history.ts";
import { padPath } from "../app/paths.ts";
import { corrected, toSave, useHeldEntries } from "./correction.ts";
import { asOne, type Entry, type NewScore, scoresIn, withId, type Writing } from "./entries.ts";
import { type Game, withUnsent } from "./game.ts";
import { type Hand, withDoubling } from "./hand.ts";
import type { Outbox } from "./outbox.ts";

/** Where the keeper's taps go: onto the pad, or into a correction. */
interface History {
  /** The one on the screen. None once the game is over. */
  hand?: Hand;
  /** Writes these as one entry. */
  write(...scores: NewScore[]): void;
  /** Writes the hand's result, which ends a correction. */
  finishHand(result: NewScore): void;
  latest?: Writing;
  /** Takes back `latest`, if that can be done now. */
  undo?: () => void;
}

/** The pad as this phone knows it: the server's last view, with the entries still on their way. */
export interface Pad extends History {
  live: Live<PadView>;
  view: PadView;
  /** The one on the screen: the pad's latest, or an earlier one that is being corrected. */
  game: Game;
  isEarlier: boolean;
  /** The hand that is being corrected, as it stands on the sheet. */
  correcting?: Hand;
  /** Sends an entry now, or as soon as the server can be reached. */
  send(entry: Writing): void;
  waiting: number;
  /** Whether entries have waited long enough to be marked. Most are written within a moment. */
  behind: boolean;
  /** Whether what needs the server has to wait. */
  cutOff: boolean;
  /** The address of the game on the screen, or of one of its hands. */
  path(hand?: number): string;
}

const A_MOMENT_MS = 800;

function useLingering(condition: boolean): boolean {
  const [lingering, setLingering] = useState(false);
  useEffect(() => {
    if (!condition) return setLingering(false);
    const timer = setTimeout(() => setLingering(true), A_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lingering;
}

export function usePadOf(live: Live<PadView>, outbox: Outbox, view: PadView, shown: PadGameView): Pad {
  const game = withUnsent(shown, outbox.refusal.value === null ? outbox.missingFrom(shown) : []);
  const waiting = outbox.waiting.length;
  const behind = useLingering(waiting > 0);
  const cutOff = behind || live.status.value !== "live";
  const isEarlier = shown.game !== view.game;
  const path = (hand?: number) => padPath(view.id, { game: isEarlier ? shown.game : undefined, hand });
  const send = (entry: Entry) => outbox.add(shown.game, entry);

  const returnTo = useReturn();
  const asked = game.hands[Number(useLocation().query.hand) - 1];
  const correcting = view.keeper && asked?.result && asked !== game.current ? asked : undefined;
  const [held, hold] = useHeldEntries(correcting ? `${view.id} ${shown.game} ${correcting.number}` : null);

  function onPad({ current, latest }: Game): History {
    // Only the server can take back a change of plan that it has made.
    const needsServer = shown.entries.some((entry) => entry === latest && !scoresIn(entry).length);
    const canUndo = latest && !(needsServer && cutOff);
    return {
      hand: current,
      write: (...scores) => send(asOne(scores)),
      finishHand(result) {
        send(withId(result));
        if (asked) returnTo(path());
      },
      latest,
      undo: canUndo ? () => send(withId({ what: "undo", strikes: latest.id })) : undefined,
    };
  }

  function inCorrection(written: Hand): History {
    return {
      hand: withDoubling(corrected(written, held), game.rules),
      write: (...scores) => hold([...held, asOne(scores)]),
      finishHand(result) {
        send(asOne([...toSave(written, held), result]));
        hold([]);
        returnTo(path());
      },
      latest: held.at(-1),
      undo: held.length ? () => hold(held.slice(0, -1)) : undefined,
    };
  }

  const history = correcting ? inCorrection(correcting) : onPad(game);
  return { ...history, live, view, game, isEarlier, correcting, send, waiting, behind, cutOff, path };
}

export const PadContext = createContext<Pad | null>(null);

export const usePad = (): Pad => useContext(PadContext)!;
