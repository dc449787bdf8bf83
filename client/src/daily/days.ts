/** Days are written as "2027-03-28". All sums are done in UTC, so no browser's zone can shift one. */

import { locale } from "../app/language.ts";

const DAY_MS = 86_400_000;

const format = (options: Intl.DateTimeFormatOptions) => {
  const formatter = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  return (day: string): string => formatter.format(Date.parse(day));
};

/** "Sunday 28 March". */
export const dayName = format({ weekday: "long", day: "numeric", month: "long" });
/** "March 2027". */
export const monthName = format({ month: "long", year: "numeric" });

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

const A_MONDAY = Date.UTC(2024, 0, 1);
/** "Mon" to "Sun". */
export const WEEKDAYS = Array.from({ length: 7 }, (_, index) => dayAt(A_MONDAY + index * DAY_MS))
  .map(format({ weekday: "short" }));

export const dayPath = (day: string): string => `/daily/${day}`;

export function isDay(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;
}

export const dayAfter = (day: string, step: number): string => dayAt(Date.parse(day) + step * DAY_MS);

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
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
