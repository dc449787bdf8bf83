/** How a request travels: with a key that makes a repeat harmless, and again if its cookie went missing. */

import { askEngine } from "../engine/calls.ts";
import { type Deliver, dispatcher, isOnPhone, offlinePlay, outOfReach } from "./onPhone.ts";

const PATIENCE_MS = 10_000;
const FILE_PATIENCE_MS = 600_000;
const KEY_LIFE_MS = 60_000;
const NO_COOKIE = 401;
const BAD_GATEWAY = 502;
/** Safari leaves the cookie off now and then, so it has this many chances before we ask for a new one. */
const COOKIE_CHANCES = 4;

/** The keys of requests that the server may or may not have carried out. Asking again is the same tap. */
const unanswered = new Map<string, string>();

/** `crypto.randomUUID` does not exist on plain http. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** How long to wait after some failures, with jitter so that a household does not return in step. */
export function backoff(failures: number): number {
  return Math.min(200 * 2 ** failures, 2_500) * (0.6 + 0.4 * Math.random());
}

/** Prepares another try after the cookie has been missed this often. False means that cookies are blocked. */
export async function awaitCookie(misses: number): Promise<boolean> {
  if (misses > COOKIE_CHANCES) return false;
  if (misses < COOKIE_CHANCES) await new Promise((resolve) => setTimeout(resolve, backoff(misses - 1)));
  // Only the page itself issues one.
  else await fetch("/", { cache: "no-store" });
  return true;
}

async function withCookie(request: Request, patience = PATIENCE_MS): Promise<Response> {
  for (let misses = 1;; misses++) {
    const response = await fetch(request.clone(), { signal: AbortSignal.timeout(patience) });
    if (response.status !== NO_COOKIE || !await awaitCookie(misses)) return response;
  }
}

const toServer: Deliver = async (request, patience) => {
  try {
    const response = await withCookie(request, patience);
    outOfReach.value = response.status >= BAD_GATEWAY;
    return response;
  } catch (failure) {
    outOfReach.value = true;
    throw failure;
  }
};

const deliver: Deliver = async (request, patience) => {
  const dispatch = offlinePlay.peek() && await dispatcher.loaded;
  if (dispatch) return dispatch(request, (request, brief) => toServer(request, brief ?? patience));
  return isOnPhone(new URL(request.url).pathname) ? askEngine(request) : toServer(request, patience);
};

/** For a request with a whole file in it or behind it, which may outlast the usual wait. */
export const patiently = {
  fetch: (request: Request): Promise<Response> => deliver(request, FILE_PATIENCE_MS),
};

export async function transmit(request: Request, send = deliver): Promise<Response> {
  if (request.method !== "POST") return send(request);
  const addressAndBody = `${request.url} ${await request.clone().text()}`;
  const key = unanswered.get(addressAndBody) ?? newKey();
  unanswered.set(addressAndBody, key);
  setTimeout(() => unanswered.get(addressAndBody) === key && unanswered.delete(addressAndBody), KEY_LIFE_MS);
  request.headers.set("Idempotency-Key", key);
  const response = await send(request);
  if (response.status < 500) unanswered.delete(addressAndBody);
  return response;
}
