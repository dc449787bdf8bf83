import { useEffect } from "preact/hooks";

/** Hiding the page lets go of the lock, and Safari grants one only just after a tap. */
const CHANCES = ["visibilitychange", "click", "keydown"];

/** Keeps the screen on. Browsers allow that only on https and localhost, and may refuse on a low battery. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const drop = () => void (lock = undefined);

    async function hold() {
      if (lock || document.hidden) return;
      lock = navigator.wakeLock?.request().catch(drop);
      (await lock)?.addEventListener("release", drop);
    }

    hold();
    for (const type of CHANCES) document.addEventListener(type, hold);
    return () => {
      for (const type of CHANCES) document.removeEventListener(type, hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
