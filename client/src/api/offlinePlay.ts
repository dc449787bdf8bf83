/** Turning "Play without a connection" on and off, and leaving this browser with no game left behind on it. */

import { hasServer } from "../app/address.ts";
import { remembered } from "../app/remembered.ts";
import { canRunEngine, removeEngine, startEngine } from "../engine/engine.ts";
import { dispatcher, forgetPhonesGames, OFFLINE_PLAY, offlinePlay, outOfReach } from "./onPhone.ts";
import type { Stranded } from "./phone/outbox.ts";

export const canPlayOffline: boolean = hasServer && canRunEngine;

/** It falls due when the signal is first lost. */
export const offer = remembered<"none" | "due" | "answered">("offline-offer", "none");

const outbox = () => import("./phone/outbox.ts");

/** Called once, before the first request. */
export function followOfflinePlay(): void {
  if (!canPlayOffline) return;
  addEventListener("offline", () => outOfReach.value = true);
  outOfReach.subscribe((lost) => lost && offer.peek() === "none" && (offer.value = "due"));
  offlinePlay.subscribe((on) => {
    if (!on) return;
    outOfReach.value ||= !navigator.onLine;
    startEngine().catch(() => {/* Play says why, and games go to the server. */});
    dispatcher.loaded ??= import("./phone/dispatch.ts").then(({ dispatch, keepInTouch }) => {
      keepInTouch();
      return dispatch;
    });
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== OFFLINE_PLAY) return;
    if (newValue) offlinePlay.value = true;
    else location.reload(); // This lets go of the engine, so that it can be removed.
  });
}

/** Settles once the engine is here and has started. What it throws is fit to show. */
export async function turnOn(): Promise<void> {
  // Whatever an interrupted sign-out left is someone else's.
  await removeEngine().catch(() => {});
  await startEngine();
  offer.value = "answered";
  offlinePlay.value = true;
}

/** So that the server can ask whose games are in this browser. Answers with how many it still has not got. */
export async function sendFinishedGames(): Promise<number> {
  if (!offlinePlay.peek()) return 0;
  const { sendFinished, countOnlyHere } = await outbox();
  await sendFinished().catch(() => {/* They are counted instead. */});
  return countOnlyHere();
}

/** Answers with those that cannot be sent. Unfinished games are ended, to keep their hands. */
export async function sendEveryGame(): Promise<Stranded | null> {
  return offlinePlay.peek() ? await (await outbox()).sendEverything() : null;
}

/** Once this browser is someone else's, or nobody's. */
export async function erasePhonesGames(): Promise<void> {
  if (!offlinePlay.peek()) return;
  offlinePlay.value = false;
  forgetPhonesGames();
  await removeEngine().catch(() => {/* `turnOn` tries again before anyone could use it. */});
}
