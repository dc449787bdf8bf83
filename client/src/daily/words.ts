import type { DailyCalendar, Score } from "../api/types.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { daysBetween } from "./days.ts";

export const isMade = ({ bid, taken }: Score): boolean => bid === taken;

export const streakOf = (days: number): string => sayCount("{count}-day streak", "{count}-day streak", days);

export const dealNumber = ({ first_day }: DailyCalendar, day: string): number =>
  daysBetween(first_day, day) + 1;

export function dealName(calendar: DailyCalendar, day: string): string {
  // A result that was brought in can be older than this server's first deal.
  if (day < calendar.first_day) return say("Daily Deal");
  return say("Daily Deal #{number}", { number: dealNumber(calendar, day) });
}

/** Today's deal in a line, for the home page. */
export function todaysState({ days, today, streak }: DailyCalendar): string {
  const attempt = days.find(({ day }) => day === today);
  if (!attempt && !streak) return say("One hand, the same for everyone");
  if (!attempt) {
    return sayCount("Ready · keep your {count}-day streak", "Ready · keep your {count}-day streak", streak);
  }
  const run = streak > 1 && streakOf(streak);
  if (!attempt.score) return dotted(say("Finish your hand"), run);
  return dotted(
    isMade(attempt.score) ? say("Bid made") : sayAs("today’s deal", "Played"),
    run || say("see how you compare"),
  );
}
