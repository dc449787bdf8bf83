import { useEffect } from "preact/hooks";
import type { Call } from "./client.ts";
import type { Report } from "./types.ts";
import { type Answer, useAnswer } from "./useAnswer.ts";

export type Readiness = Pick<Report, "status" | "progress">;

// The server holds a request while it works, so it hardly needs a pause between askings.
const PAUSE_MS = 50;

/** Asks again until the coach has finished. */
export function useReady<T extends Readiness>(ask: () => Call<T>, keys: unknown[] = []): Answer<T> {
  const found = useAnswer(ask, keys);
  const { data, reload } = found;
  useEffect(() => {
    if (!data || data.status === "ready") return;
    const timer = setTimeout(reload, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [data]);
  return found;
}
