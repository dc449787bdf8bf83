import type { DailyCalendar, Score } from "../api/types.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { daysBetween } from "./days.ts";

export const isMade = ({ bid, taken }: Score): boolean => bid === taken;

export const streakOf = (days: number): string => sayCount("{count}-day streak", "{count}-day streak", days);

export function dealName({ first_day, other_numbers: others }: DailyCalendar, day: string): string {
  const number = day in others ? others[day] : daysBetween(first_day, day) + 1;
  return number && number > 0 ? say("Daily Deal #{number}", { number }) : say("Daily Deal");
}

/** Whether there is a deal or a result to be seen on that day. */
export function hasDeal({ days, today, first_day, other_numbers }: DailyCalendar, day: string): boolean {
  if (days.some((attempt) => attempt.day === day)) return true;
  return day <= today && (day >= first_day || day in other_numbers);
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
