import type { DailyCalendar, Score } from "../api/types.ts";
import { daysBetween } from "../app/days.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";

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

export function todaysState({ days, today }: DailyCalendar): string {
  const attempt = days.find(({ day }) => day === today);
  if (!attempt) return days.length ? say("Not played yet") : say("One hand a day");
  if (!attempt.score) return say("Finish your hand");
  return isMade(attempt.score) ? say("Bid made") : sayAs("today’s deal", "Played");
}
