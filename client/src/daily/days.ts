import { dayAfter, dayAt, dayFormat, daysBetween } from "../app/days.ts";
import { range } from "../app/range.ts";

/** "Sunday 28 March". */
export const dayName = dayFormat({ weekday: "long", day: "numeric", month: "long" });
/** "March 2027". */
export const monthName = dayFormat({ month: "long", year: "numeric" });

const A_MONDAY = "2024-01-01";
/** "Mon" to "Sun". */
export const WEEKDAYS = range(0, 6).map((step) => dayAfter(A_MONDAY, step)).map(
  dayFormat({ weekday: "short" }),
);

export const dayPath = (day: string): string => `/daily/${day}`;

export function isDay(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;
}

/** The first day of the month that is `step` months on from this day's. */
export function monthOf(day: string, step = 0): string {
  const date = new Date(day);
  return dayAt(date.setUTCMonth(date.getUTCMonth() + step, 1));
}

export function daysOf(month: string): string[] {
  const length = daysBetween(month, monthOf(month, 1));
  return Array.from({ length }, (_, index) => dayAfter(month, index));
}

/** From 1 for Monday to 7 for Sunday. */
export const weekday = (day: string): number => new Date(day).getUTCDay() || 7;

/** "7:05:09". */
export function clock(seconds: number): string {
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  return [Math.floor(seconds / 3600), ...rest].join(":");
}
