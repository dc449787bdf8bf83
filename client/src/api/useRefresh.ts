import { useEffect } from "preact/hooks";
import type { Answer } from "./useAnswer.ts";

/**
 * Asks again as soon as the page comes back into sight, and while it is in sight, `seconds` after each answer.
 * Asking on a beat would not do: it drops the request before, so a slow answer would never be shown.
 */
export function useRefresh<T>({ data, failure, reload }: Answer<T>, seconds?: number): void {
  useEffect(() => {
    if (!data && !failure) return;
    const refresh = () => document.hidden || reload();
    const timer = seconds && setTimeout(refresh, seconds * 1000);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [data, failure, seconds]);
}
