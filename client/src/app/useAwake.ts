import { useEffect } from "preact/hooks";

/** Keeps the screen on. Browsers allow that only on https and localhost, and may refuse on a low battery. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // Hiding the page lets go of the lock.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {});
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
