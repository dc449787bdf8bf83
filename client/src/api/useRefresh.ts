import { useEffect } from "preact/hooks";
import type { Answer } from "./useAnswer.ts";

/**
 * Asks again a while after each answer, if the page is in sight, and as soon as it comes back into sight.
 * Asking on a beat would not do: it drops the request before, so a slow answer would never be shown.
 */
export function useRefresh<T>({ data, failure, reload }: Answer<T>, seconds: number): void {
  useEffect(() => {
    if (!data && !failure) return;
    const refresh = () => document.hidden || reload();
    const timer = setTimeout(refresh, seconds * 1000);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [data, failure, seconds]);
}
