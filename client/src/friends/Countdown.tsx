import { useEffect, useMemo, useReducer } from "preact/hooks";
import type { TableView } from "../api/types.ts";

/** When the table stops waiting, by this browser's clock. Call it where views arrive, as they say "from now". */
export function useDeadline({ seconds_left, version }: TableView): number | null {
  return useMemo(() => seconds_left === null ? null : Date.now() + seconds_left * 1000, [
    version,
    seconds_left,
  ]);
}

/** The whole seconds left. */
export function Countdown({ to, atMost = Infinity }: { to: number; atMost?: number }) {
  const [, tick] = useReducer<number, void>((ticks) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{Math.min(atMost, Math.max(0, Math.ceil((to - Date.now()) / 1000)))}</span>;
}
