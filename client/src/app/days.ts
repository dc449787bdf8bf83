/** Days are written as "2027-03-28". All sums are done in UTC, so no browser's zone can shift one. */

import { locale } from "./language.ts";

export const DAY_MS = 86_400_000;

export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const dayAfter = (day: string, step: number): string => dayAt(Date.parse(day) + step * DAY_MS);

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}

export function dayFormat(options: Intl.DateTimeFormatOptions): (day: string) => string {
  const formatter = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  return (day) => formatter.format(Date.parse(day));
}
