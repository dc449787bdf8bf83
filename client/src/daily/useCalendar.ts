import { useEffect, useMemo } from "preact/hooks";
import { api } from "../api/client.ts";
import type { DailyCalendar } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";

export interface Calendar extends DailyCalendar {
  /** When the day turns, by this device's clock, however wrongly that is set. */
  turnsAt: number;
}

/** The player's Daily Deals, asked for again when the day turns. */
export function useCalendar(): Pick<Answer<Calendar>, "data" | "failure" | "reload"> {
  const { data, failure, reload } = useAnswer(() => api.GET("/api/daily"));
  const calendar = useMemo(() => data && { ...data, turnsAt: Date.now() + 1000 * data.seconds_left }, [data]);
  useEffect(() => {
    if (!calendar) return;
    // One long timer would fall behind while a phone sleeps.
    const timer = setInterval(() => {
      if (Date.now() < calendar.turnsAt) return;
      clearInterval(timer);
      reload();
    }, 1000);
    return () => clearInterval(timer);
  }, [calendar, failure]);
  return { data: calendar, failure, reload };
}
