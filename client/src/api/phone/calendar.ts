/** One calendar of Daily Deals, made of the server's and the phone's. */

import { dayAfter, daysBetween } from "../../app/days.ts";
import type { DailyCalendar, PlayedDay } from "../types.ts";

/** As in the server's daily/calendar.py. */
function streak(days: PlayedDay[], today: string): number {
  const finished = new Set(days.filter(({ score }) => score).map(({ day }) => day));
  const run = (last: string) => {
    let length = 0;
    while (finished.has(dayAfter(last, -length))) length++;
    return length;
  };
  return Math.max(...[-1, 0, 1].map((step) => run(dayAfter(today, step))));
}

/** The server's calendar on some day, with these attempts of the phone's in place of its own. */
export function withAttempts(servers: DailyCalendar, own: PlayedDay[], today: string): DailyCalendar {
  const others = servers.days.filter(({ day }) => own.every((attempt) => attempt.day !== day));
  const days = [...others, ...own].sort((one, other) => daysBetween(other.day, one.day));
  const run = streak(days, today);
  return { ...servers, today, days, streak: run, best_streak: Math.max(run, servers.best_streak) };
}
