/** A challenge is played on the server, where results meet, and on the phone when there is no signal. */

import { askEngine } from "../../engine/calls.ts";
import { phoneApi, UNREACHABLE } from "../client.ts";
import { type Deliver, isOnPhone, outOfReach } from "../onPhone.ts";
import { FOR_SERVER, isUntold, noteUntold, untold } from "./challenges.ts";
import { dealOnPhone } from "./nodes.ts";
import { sendFinished } from "./outbox.ts";

export const CHALLENGES = /^\/api\/(challenges\/|matches\/|tables\/.*\/challenge$)/;

async function make(request: Request): Promise<Response> {
  const response = await askEngine(request);
  if (!response.ok) return response;
  const { match, code } = await response.clone().json();
  noteUntold({ match, link: code });
  sendFinished().catch(() => {/* It goes with the next games. */});
  return response;
}

async function isPhones(link: string): Promise<boolean> {
  if (outOfReach.peek() || !untold().length) return outOfReach.peek();
  return isUntold((await phoneApi.POST("/api/challenges/knock", { body: { link } })).data?.match ?? "");
}

async function open(request: Request, toServer: Deliver): Promise<Response> {
  const { link, player } = await request.clone().json();
  if (request.headers.has(FOR_SERVER) || !await isPhones(link)) return toServer(request);
  const joining = request.url.endsWith("/join");
  const response = await (joining ? dealOnPhone : askEngine)(request);
  const { match, began = joining } = await response.clone().json();
  if (response.ok && began) noteUntold({ match, link, player });
  return response;
}

export async function dispatchChallenge(request: Request, toServer: Deliver): Promise<Response> {
  const path = new URL(request.url).pathname;
  const [, , part, id] = path.split("/");
  if (part === "tables") return (isOnPhone(path) ? make : toServer)(request);
  if (part === "challenges") return open(request, toServer);
  // A challenge's invite is its id.
  if (id === "join") {
    return (isUntold((await request.clone().json()).invite) ? dealOnPhone : toServer)(request);
  }
  if (isUntold(id)) return askEngine(request);
  if (!outOfReach.peek() || request.method !== "GET") return toServer(request);
  const response = await askEngine(request);
  if (!response.ok) throw new Error(UNREACHABLE);
  return response;
}
