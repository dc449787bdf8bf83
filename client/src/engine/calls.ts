/** Requests and sockets to the engine. Each waits for it to start, and is made again if it starts afresh. */

import { effect, signal } from "@preact/signals";
import { call, engineState, listeners, run, startEngine, TROUBLES } from "./engine.ts";

const NO_CONTENT = 204;

const thisPage = signal<string | null>(null);
let lock: Promise<unknown> | undefined;
let askedToLast = false;

/** A failed download is tried again by itself. Any other start would only fail again, and slowly. */
function wantEngine(): void {
  const state = engineState.peek();
  if (state.status !== "failed" || state.trouble === "download") startEngine().catch(() => {});
}

const unavailable = (message: string) => Response.json({ reason: "unavailable", message }, { status: 503 });

/** As `fetch`. If the engine cannot start, the answer is a 503 that says why. */
export async function askEngine(asked: Request): Promise<Response> {
  const { method, url } = asked;
  const request = {
    method,
    url,
    headers: [...asked.headers],
    body: new Uint8Array(await asked.arrayBuffer()),
  };
  wantEngine();
  // Not before there is something to keep, as some browsers ask their user.
  if (method === "POST" && !askedToLast) navigator.storage?.persist?.();
  askedToLast ||= method === "POST";

  const id = crypto.getRandomValues(new Uint32Array(4)).join();
  const stops: (() => void)[] = [() => listeners.delete(id)];
  return new Promise<Response>((resolve) => {
    listeners.set(id, (answer) => {
      if (answer.type !== "reply") return resolve(unavailable(TROUBLES.full));
      const { body, ...rest } = answer.reply;
      resolve(new Response(rest.status === NO_CONTENT ? null : body, rest));
    });
    stops.push(
      run.subscribe(() => call({ type: "request", id, request })),
      engineState.subscribe((state) => state.status === "failed" && resolve(unavailable(state.message))),
    );
  }).finally(() => stops.forEach((stop) => stop()));
}

interface SocketListener {
  /** `first` marks the first message since the socket was opened, or opened again. */
  heard(text: string, first: boolean): void;
  /** By the app. It stays closed until the engine next starts. */
  closed(code: number): void;
}

/** The worker takes this page to have gone when its lock is free, so the lock is named only once it is held. */
function holdLock(): void {
  const name = crypto.randomUUID();
  lock ??= navigator.locks.request(name, () => new Promise(() => thisPage.value = name));
}

/** Keeps a socket open until `stop` is aborted, and returns the way to send on it. */
export function engineSocket(url: URL, listener: SocketListener, stop: AbortSignal): (text: string) => void {
  let id = "";
  wantEngine();
  const dispose = effect(() => {
    if (!run.value) return;
    const page = thisPage.value;
    if (!page) return holdLock();
    const own = id = crypto.randomUUID();
    let heard = 0;
    listeners.set(own, (answer) => {
      if (answer.type === "heard") listener.heard(answer.text, heard++ === 0);
      else if (answer.type === "closed") listener.closed(answer.code);
    });
    call({ type: "open", id, url: url.href, page });
    return () => {
      listeners.delete(own);
      call({ type: "close", id: own });
    };
  });
  stop.addEventListener("abort", dispose);
  return (text) => call({ type: "send", id, text });
}
