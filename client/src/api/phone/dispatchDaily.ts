/** The Daily Deal is played on the server, and on the phone when there is no signal. Either way, once. */

import { say } from "../../app/messages.ts";
import { localDay } from "../../app/today.ts";
import { askEngine } from "../../engine/calls.ts";
import { UNREACHABLE } from "../client.ts";
import { type Deliver, isPhonesTable, outOfReach } from "../onPhone.ts";
import type { DailyCalendar, PlayedDay } from "../types.ts";
import { withAttempts } from "./calendar.ts";
import {
  isAttemptOnlyHere,
  lastPhonesCalendar,
  lastServersCalendar,
  noteServersCalendar,
  phonesCalendar,
} from "./dailies.ts";
import { BRIEFLY_MS, dealOnPhone, engineIs } from "./nodes.ts";

const attemptOn = (day: string, calendar: DailyCalendar | null) =>
  calendar?.days.find((attempt) => attempt.day === day);

/** Whether the phone answers for its attempt: until it is sent, and with no signal unless another stood. */
function isShown(attempt: PlayedDay): boolean {
  if (isAttemptOnlyHere(attempt)) return true;
  const servers = attemptOn(attempt.day, lastServersCalendar()) ?? attempt;
  return outOfReach.peek() && JSON.stringify(servers.score) === JSON.stringify(attempt.score);
}

async function latestOnPhone(): Promise<DailyCalendar | null> {
  if (engineIs("failed")) return null;
  return engineIs("ready") ? await phonesCalendar().catch(lastPhonesCalendar) : lastPhonesCalendar();
}

async function calendarOfBoth(request: Request, toServer: Deliver): Promise<Response> {
  const phones = await latestOnPhone();
  // Before the server's, or an attempt that is sent in between would be in neither.
  const own = phones?.days.filter(isShown) ?? [];
  if (outOfReach.peek()) {
    return Response.json(
      withAttempts(lastServersCalendar() ?? phones ?? await phonesCalendar(), own, localDay()),
    );
  }
  const response = await toServer(request, BRIEFLY_MS).catch(() => Response.error());
  if (!response.ok) return outOfReach.peek() ? calendarOfBoth(request, toServer) : response;
  const servers: DailyCalendar = await response.json();
  noteServersCalendar(servers);
  return Response.json(withAttempts(servers, own, servers.today));
}

async function begin(request: Request, toServer: Deliver): Promise<Response> {
  const { day } = await request.clone().json();
  const phones = await latestOnPhone();
  if (attemptOn(day, phones)) return dealOnPhone(request);
  if (!outOfReach.peek()) {
    const response = await toServer(request);
    const known = lastServersCalendar() ?? phones;
    if (response.ok && known && !attemptOn(day, known)) {
      const { id: table } = await response.clone().json();
      noteServersCalendar(withAttempts(known, [{ day, table, score: null }], day));
    }
    return response;
  }
  if (attemptOn(day, lastServersCalendar())) {
    const message = say("Your attempt at this deal is on the server. It is back once you have a signal.");
    return Response.json({ reason: "not_now", message }, { status: 409 });
  }
  const response = await dealOnPhone(request);
  await phonesCalendar().catch(() => {/* The engine still has the attempt. */});
  return response;
}

export async function dispatchDaily(request: Request, toServer: Deliver): Promise<Response> {
  const { pathname, searchParams } = new URL(request.url);
  const day = pathname.split("/")[3];
  if (!day) return (request.method === "GET" ? calendarOfBoth : begin)(request, toServer);
  const practice = searchParams.get("practice");
  const own = attemptOn(day, await latestOnPhone());
  if (request.method === "GET") {
    if (practice ? isPhonesTable(practice) : own && isShown(own)) return askEngine(request);
    if (outOfReach.peek()) throw new Error(UNREACHABLE);
  }
  return toServer(request);
}
