/** With a server and an engine: which of them gets each request, and the few that need both. */

import { effect, untracked } from "@preact/signals";
import { recalled } from "../../app/remembered.ts";
import { askEngine } from "../../engine/calls.ts";
import { engineState } from "../../engine/engine.ts";
import { answer, api, phoneApi, UNREACHABLE } from "../client.ts";
import {
  type Deliver,
  isOnPhone,
  isPhonesTable,
  LAST_PROFILE,
  offlinePlay,
  outOfReach,
  phonesPhase,
  rememberOnPhone,
} from "../onPhone.ts";
import type { ListedGame, MyGames } from "../types.ts";
import { isAttemptUnsent, lastPhonesCalendar } from "./dailies.ts";
import { CHALLENGES, dispatchChallenge } from "./dispatchChallenge.ts";
import { dispatchDaily } from "./dispatchDaily.ts";
import { isOnlyHere, isUnsent, lastFirstPage, phonesPage } from "./games.ts";
import { joined } from "./list.ts";
import { BRIEFLY_MS, dealOnPhone, engineIs } from "./nodes.ts";
import { copyProfile, sendFinished } from "./outbox.ts";
import { skillOfBoth } from "./skill.ts";

const PROBE_MS = 5_000;
const RESEND_MS = 30_000;

const SERVERS_FIGURES = "phone-servers-figures";

const PROBE = "/api/health";
const SAME_ON_BOTH = /^\/api\/(guides|rules\/(preview|lengths|link))/;
const COUNTS_GAMES = /^\/api\/(progress|practice)$/;
const DAILY = /^\/api\/daily(\/|$)/;
const PROFILE = /^\/api\/me(\/face)?$/;
const REMOVAL = /^\/api\/tables\/([^/]+)\/games\/(\d+)\/remove$/;

const ignore = () => {};

/** The server's games that have been listed, by their ids there. */
const listed = new Map<string, ListedGame>();
/** How many more games the first page had than the server gave. Later pages are the server's alone. */
let added = 0;

const hasUnsent = (): boolean =>
  !!(lastFirstPage()?.games.some(isUnsent) || lastPhonesCalendar()?.days.some(isAttemptUnsent));

async function sendBriefly(isWanted = hasUnsent()): Promise<void> {
  if (!isWanted || !engineIs("ready")) return;
  await Promise.race([
    sendFinished().catch(ignore),
    new Promise((resolve) => setTimeout(resolve, BRIEFLY_MS)),
  ]);
}

async function phonesFirstPage(): Promise<MyGames | null> {
  if (engineIs("failed")) return null;
  return engineIs("ready") ? await phonesPage().catch(lastFirstPage) : lastFirstPage();
}

async function listOfBoth(request: Request, toServer: Deliver): Promise<Response> {
  const address = new URL(request.url);
  const skip = Number(address.searchParams.get("skip"));
  if (outOfReach.peek()) {
    const page = (skip ? null : await phonesFirstPage()) ?? await phonesPage(skip);
    return Response.json({ ...page, ...recalled(SERVERS_FIGURES, {}) });
  }
  await sendBriefly();
  // Before the server's, or a game that is sent in between would be in neither.
  const phones = skip ? null : await phonesFirstPage();
  const own = phones && { ...phones, games: phones.games.filter(isOnlyHere) };
  address.searchParams.set("skip", String(skip && Math.max(0, skip - added)));
  const response = await toServer(new Request(address, request), BRIEFLY_MS).catch(() => Response.error());
  if (!response.ok) return outOfReach.peek() ? listOfBoth(request, toServer) : response;
  const servers: MyGames = await response.json();
  servers.games.forEach((game) => listed.set(game.id, game));
  const { games: _games, more: _more, resume: _resume, ...figures } = servers;
  rememberOnPhone(SERVERS_FIGURES, figures);
  const page = own ? joined(servers, own) : servers;
  if (!skip) added = page.games.length - servers.games.length;
  return Response.json(page);
}

/** A game leaves both lists, or it would come back with the signal or without it. */
async function removeTwin(id: string, game: number): Promise<void> {
  const origin = listed.get(id)?.origin;
  const copy = [...listed.values()].find((each) => each.origin === id && each.game === game);
  const remove = (from: typeof api, id: string) =>
    answer(from.POST("/api/tables/{id}/games/{game}/remove", { params: { path: { id, game } } }));
  if (origin && isPhonesTable(origin)) await remove(phoneApi, origin);
  else if (copy) await remove(api, copy.id);
}

async function dealsAlone(request: Request, path: string): Promise<boolean> {
  if (request.method !== "POST") return false;
  return path === "/api/lesson" || (path === "/api/tables" && !(await request.clone().json()).friends);
}

export async function dispatch(request: Request, toServer: Deliver): Promise<Response> {
  const path = new URL(request.url).pathname;
  const removal = path.match(REMOVAL);
  if (removal) {
    const response = await (isOnPhone(path) ? askEngine : toServer)(request);
    if (response.ok) await removeTwin(removal[1], Number(removal[2])).catch(ignore);
    return response;
  }
  if (CHALLENGES.test(path) && !engineIs("failed")) return dispatchChallenge(request, toServer);
  if (isOnPhone(path)) return path.endsWith("/again") ? dealOnPhone(request) : askEngine(request);
  if (path === "/api/games") return listOfBoth(request, toServer);
  // Final scores asks before the game that has just ended is on any list.
  if (path === "/api/skill") return sendBriefly(true).then(() => skillOfBoth(request, toServer, hasUnsent()));
  if (DAILY.test(path)) return sendBriefly().then(() => dispatchDaily(request, toServer));
  if (await dealsAlone(request, path) && engineIs("starting", "ready")) {
    const response = await dealOnPhone(request);
    if (!engineIs("failed")) return response;
  }
  if (SAME_ON_BOTH.test(path) && (engineIs("ready") || outOfReach.peek())) return askEngine(request);
  // No screen waits on a silent server. Each asks again by itself.
  if (outOfReach.peek() && request.method === "GET" && path !== PROBE) throw new Error(UNREACHABLE);
  if (COUNTS_GAMES.test(path)) await sendBriefly();
  if (path === "/api/me/export") await sendFinished().catch(ignore);
  const response = await toServer(request);
  if (path === "/api/me" && response.ok) rememberOnPhone(LAST_PROFILE, await response.clone().json());
  if (PROFILE.test(path) && request.method === "POST") copyProfile().catch(ignore);
  return response;
}

/** Finds out when the signal is back, and sends finished games as soon as they can go. */
export function keepInTouch(): void {
  const whileOn = (work: () => Promise<unknown>) => () => {
    if (offlinePlay.peek() && !document.hidden) untracked(work).catch(ignore);
  };
  const probe = whileOn(async () => outOfReach.peek() && await api.GET(PROBE));
  const send = whileOn(async () => engineIs("ready") && await sendFinished());
  addEventListener("online", probe);
  setInterval(probe, PROBE_MS);
  setInterval(send, RESEND_MS);
  phonesPhase.subscribe(send);
  effect(() => {
    if (!offlinePlay.value || outOfReach.value || engineState.value.status !== "ready") return;
    whileOn(copyProfile)();
    // What these say is kept, to be shown when there is no signal.
    whileOn(() => api.GET("/api/games"))();
    whileOn(() => api.GET("/api/daily"))();
    whileOn(() => api.GET("/api/skill"))();
    send();
  });
}
