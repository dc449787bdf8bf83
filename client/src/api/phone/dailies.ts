/** The attempts at the Daily Deal that are on this phone, and what it last heard of those on the server. */

import { recalled } from "../../app/remembered.ts";
import { answer, phoneApi } from "../client.ts";
import { isPhonesTable, noteTable, rememberOnPhone } from "../onPhone.ts";
import type { DailyCalendar, PlayedDay } from "../types.ts";

const PHONES = "phone-dailies";
const SERVERS = "phone-servers-dailies";
const SENT = "phone-sent-daily-";

/** As it last was. It stands in while the engine starts. */
export const lastPhonesCalendar = (): DailyCalendar | null => recalled(PHONES, null);

export async function phonesCalendar(): Promise<DailyCalendar> {
  const calendar = await answer(phoneApi.GET("/api/daily"));
  calendar.days.filter(({ table }) => !isPhonesTable(table)).forEach(({ table }) => noteTable(table));
  rememberOnPhone(PHONES, calendar);
  return calendar;
}

export const lastServersCalendar = (): DailyCalendar | null => recalled(SERVERS, null);

export function noteServersCalendar(calendar: DailyCalendar): void {
  rememberOnPhone(SERVERS, calendar);
}

/** Once it has been sent, the server says which attempt stands. */
export const isAttemptOnlyHere = ({ day }: PlayedDay): boolean => !recalled(SENT + day, false);

export const isAttemptUnsent = (attempt: PlayedDay): boolean => !!attempt.score && isAttemptOnlyHere(attempt);

export function noteAttemptSent({ day }: PlayedDay): void {
  rememberOnPhone(`${SENT}${day}`, true);
}
