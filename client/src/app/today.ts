/** The player's own day, by this device's clock and time zone. */

import { useEffect, useState } from "preact/hooks";
import { dayAt } from "./days.ts";

/** As "2027-03-28". */
export function localDay(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const nextMidnight = (): number => new Date().setHours(24, 0, 0, 0);

/** `localDay`, which turns while the page is open. */
export function useToday(): string {
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    // One long timer would fall behind while a phone sleeps.
    const timer = setInterval(() => setToday(localDay()), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
