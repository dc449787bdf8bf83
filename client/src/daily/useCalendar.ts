import { useMemo } from "preact/hooks";
import { api } from "../api/client.ts";
import { nodesInReach } from "../api/onPhone.ts";
import type { DailyCalendar } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";
import { nextMidnight, useToday } from "../app/today.ts";

export interface Calendar extends DailyCalendar {
  /** When the day turns, by this device's clock. */
  turnsAt: number;
}

/** The player's Daily Deals, asked for again at their midnight. A device whose date is wrong gets the server's. */
export function useCalendar(): Pick<Answer<Calendar>, "data" | "failure" | "reload"> {
  const day = useToday();
  const ask = () => api.GET("/api/daily", { params: { query: { day } } });
  const { data, failure, reload } = useAnswer(ask, [day, nodesInReach.value]);
  const calendar = useMemo(
    () =>
      data &&
      { ...data, turnsAt: data.today === day ? nextMidnight() : Date.now() + 1000 * data.seconds_left },
    [data],
  );
  return { data: calendar, failure, reload };
}
