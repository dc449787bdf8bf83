/**
 * Runs the app on this phone. One tab at a time holds the database, and its worker answers them all. A tab lets go
 * when it is out of sight, as a phone may then freeze it.
 */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { root } from "../app/address.ts";
import { say } from "../app/messages.ts";
import { parts, release, removeFiles } from "./files.ts";
import type { Answer, Call, FromPage, FromWorker, Order, Trouble } from "./protocol.ts";

export { engineSize } from "./files.ts";

export type EngineState =
  | { status: "off" | "ready" }
  /** `blocked` if another tab has long had the database without answering: it is frozen, or of another build. */
  | { status: "starting"; blocked?: boolean }
  | { status: "fetching"; loaded: number; total: number }
  | { status: "failed"; trouble: Trouble; message: string };

export const TROUBLES: Record<Trouble, string> = {
  download: say("The game could not be downloaded. Check your connection."),
  unsupported: say(
    "The game cannot run here. It needs an address that starts with https, and a recent browser.",
  ),
  "no-storage": say("This browser will not let the game save. Open it in a window that is not private."),
  full: say("This device has no room to save a game. Free some space, and try again."),
  newer: say(
    "A newer release of the game has been played here. Reload the page while you have a connection.",
  ),
  broken: say("The game could not start in this browser. Reload the page, or try a newer browser."),
};

export const IN_ANOTHER_TAB = say("The game is in use in another tab. Close that one to play here.");

export const canRunEngine: boolean = !!navigator.locks &&
  ["caches", "DecompressionStream", "indexedDB", "WebAssembly"].every((name) => name in globalThis);

/** Sites in different folders of one host keep their games apart. */
const PLACE = `ohhell${encodeURIComponent(root.pathname)}`;
/** A page never hears the worker of another build. */
const CHANNEL = `${PLACE} ${release}`;
const BLOCKED_MS = 15_000;

const stage = signal<EngineState>({ status: "off" });
const running = signal<string | null>(null);
/** Changes each time that the engine starts, in whichever tab. Null while it is not running. */
export const run: ReadonlySignal<string | null> = running;
export const engineState = computed<EngineState>(() => running.value ? { status: "ready" } : stage.value);

/** Who awaits the answers to each call. */
export const listeners = new Map<string, (answer: Answer) => void>();
let channel: BroadcastChannel | undefined;
let worker: Worker | undefined;
let ending = new AbortController();

const tell = (message: FromPage | FromWorker) => channel!.postMessage(message);

/** Dropped unless the engine is running. Whoever called must call again at the next run. */
export function call(message: Call): void {
  const run = running.peek();
  if (run) tell({ ...message, run });
}

function hear({ data }: MessageEvent<FromPage | FromWorker>): void {
  if (data.type === "running") {
    running.value = data.run;
    if (stage.peek().status === "starting") stage.value = { status: "starting" };
  } else if ("id" in data && !("run" in data)) listeners.get(data.id)?.(data);
}

/** Throws a `Trouble`. */
function order(message: Order): Promise<void> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(message);
  return workersWord();
}

function workersWord(): Promise<void> {
  return new Promise((resolve, reject) => {
    worker!.onmessage = ({ data }) => data ? reject(data) : resolve();
    worker!.onerror = () => reject("broken");
  });
}

function dismissWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Aborts once the page is in sight, or once it is not. */
function when(hidden: boolean, ended: AbortSignal): AbortSignal {
  const met = new AbortController();
  const check = () => (document.hidden === hidden || ended.aborted) && met.abort();
  document.addEventListener("visibilitychange", check, { signal: met.signal });
  ended.addEventListener("abort", check, { signal: met.signal });
  check();
  return met.signal;
}

const until = (met: AbortSignal) =>
  new Promise((resolve) => met.aborted ? resolve(null) : met.addEventListener("abort", resolve));

async function takeTurns(files: Record<string, Blob>, ended: AbortSignal): Promise<void> {
  while (!ended.aborted) {
    await until(when(false, ended));
    tell({ type: "hello" });
    const hidden = when(true, ended);
    const blocked = setTimeout(
      () => stage.value = { status: "starting", blocked: !running.peek() },
      BLOCKED_MS,
    );
    await navigator.locks.request(PLACE, { signal: hidden }, async () => {
      clearTimeout(blocked);
      stage.value = { status: "starting" };
      // The tab that had it may have closed without a word.
      tell({ type: "running", run: running.value = null });
      await order({ type: "start", parts: files, folder: PLACE, channel: CHANNEL });
      // Unasked, it speaks only if it has crashed.
      await Promise.race([until(hidden), workersWord()]);
      await order({ type: "stop" });
    }).catch((error) => error === hidden.reason || Promise.reject(error));
    clearTimeout(blocked);
  }
}

async function runEngine(ended: AbortSignal): Promise<void> {
  if (!canRunEngine) throw "unsupported";
  const files = await parts((loaded, total) => stage.value = { status: "fetching", loaded, total })
    .catch(({ name }) => {
      throw { QuotaExceededError: "full", SecurityError: "no-storage" }[name as string] ?? "download";
    });
  stage.value = { status: "starting" };
  channel ??= Object.assign(new BroadcastChannel(CHANNEL), { onmessage: hear });
  await takeTurns(files, ended);
}

function fail(cause: unknown): void {
  const trouble = String(cause) in TROUBLES ? cause as Trouble : "broken";
  dismissWorker();
  stage.value = { status: "failed", trouble, message: TROUBLES[trouble] };
  running.value = null;
}

/** Fetches what is missing of the engine, and starts it unless another tab has. What it throws is fit to show. */
export function startEngine(): Promise<void> {
  if (["off", "failed"].includes(stage.peek().status)) {
    stage.value = { status: "starting" };
    ending = new AbortController();
    runEngine(ending.signal).catch(fail);
  }
  return new Promise((resolve, reject) => {
    const unsubscribe = engineState.subscribe((state) => {
      if (state.status === "failed") reject(new Error(state.message));
      else if (state.status === "ready") resolve();
      else return;
      queueMicrotask(() => unsubscribe());
    });
  });
}

/** Deletes the engine and every game that it holds, as soon as no other tab is playing one. */
export async function removeEngine(): Promise<void> {
  ending.abort();
  await navigator.locks.request(PLACE, async () => {
    dismissWorker();
    await removeFiles();
    indexedDB.deleteDatabase(PLACE);
    const storage = await navigator.storage?.getDirectory?.();
    await storage?.getDirectoryHandle(PLACE, { create: true });
    await storage?.removeEntry(PLACE, { recursive: true });
  });
  stage.value = { status: "off" };
  running.value = null;
}
