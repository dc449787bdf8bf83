import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Live } from "../api/live.ts";
import type { PadView } from "../api/types.ts";
import { type Change, type Hand, handsWith, latestStep, standing } from "./entries.ts";
import type { Outbox } from "./outbox.ts";

/** The pad as this phone knows it: the server's view, with the entries still on their way. */
export interface Pad {
  live: Live<PadView>;
  outbox: Outbox;
  view: PadView;
  hands: Hand[];
  /** The first hand without a score, if there is one. */
  current?: Hand;
  /** What an undo would strike out. */
  latest: Change[];
  waiting: number;
  /** Whether entries have waited long enough to be marked. Most are written within a moment. */
  behind: boolean;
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

export function usePadOf(live: Live<PadView>, outbox: Outbox, view: PadView): Pad {
  const missing = outbox.missingFrom(view);
  const counted = outbox.refusal.value === null ? missing.filter(({ game }) => game === view.game) : [];
  const entries = counted.map(({ entry }) => entry);
  const hands = handsWith(view, entries);
  const current = hands.find((hand) => !hand.scored);
  const latest = latestStep(standing([...view.entries, ...entries]));
  const behind = useLingering(missing.length > 0);
  return { live, outbox, view, hands, current, latest, waiting: missing.length, behind };
}

export const PadContext = createContext<Pad | null>(null);

export const usePad = (): Pad => useContext(PadContext)!;

/** The path parameters of a command to this pad. */
export const at = ({ id }: PadView) => ({ path: { id } });

export const padPath = (id: string, hand?: number): string => hand ? `/pad/${id}?hand=${hand}` : `/pad/${id}`;
