/** Which node answers: the server, or the engine on this phone. With "Play without a connection" there are both. */

import { computed, signal } from "@preact/signals";
import { hasServer } from "../app/address.ts";
import { recalled, remember, remembered } from "../app/remembered.ts";
import { run } from "../engine/engine.ts";
import type { Me } from "./types.ts";

export const OFFLINE_PLAY = "offline-play";

/** Whether new games against the computer run on this phone, although it has a server. */
export const offlinePlay = remembered(OFFLINE_PLAY, false);

/** Whether the server has failed to answer, and not answered since. */
export const outOfReach = signal(false);

/** While true, only what the phone can do by itself is offered. */
export const phoneOnly = computed(() => offlinePlay.value && outOfReach.value);

/** Changes when either node comes or goes, so that the list of games should be asked for again. */
export const nodesInReach = computed(() => offlinePlay.value && `${!outOfReach.value} ${!!run.value}`);

/** Changes whenever a game on the phone is seen to enter another phase. */
export const phonesPhase = signal("");

export type Deliver = (request: Request, patience?: number) => Promise<Response>;

/** Shares requests out between the two. Only those who play offline download it. */
export const dispatcher: { loaded?: Promise<(request: Request, toServer: Deliver) => Promise<Response>> } =
  {};

/** Stores something of the phone's person. An answer that comes after they have left must leave no trace. */
export function rememberOnPhone(key: `phone-${string}`, value: unknown): void {
  if (offlinePlay.peek()) remember(key, value);
}

export const LAST_PROFILE = "phone-servers-profile";

/** Who the server last said that this is, to be shown with no signal. */
export const lastProfile = (): Partial<Me> => recalled(LAST_PROFILE, {});

const TABLE = "phone-table-";
/** In case the browser will not store them. */
const noted = new Set<string>();

export function noteTable(id: string): void {
  noted.add(id);
  rememberOnPhone(`${TABLE}${id}`, true);
}

/** Read afresh each time, as another tab may have dealt it. */
export const isPhonesTable = (id: string): boolean =>
  offlinePlay.peek() && (noted.has(id) || recalled(TABLE + id, false));

/** Whether this path of the API is one that only the engine on this phone can answer. */
export function isOnPhone(path: string): boolean {
  const table = path.match(/^\/api\/tables\/([^/]+)/)?.[1];
  return !hasServer || (!!table && isPhonesTable(table));
}

/** Every key of the browser's storage that is about the phone's games starts alike. */
export function forgetPhonesGames(): void {
  noted.clear();
  Object.keys(localStorage).filter((key) => key.startsWith("phone-")).forEach((key) =>
    localStorage.removeItem(key)
  );
}
