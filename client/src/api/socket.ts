import { language } from "../app/language.ts";
import { engineSocket } from "../engine/calls.ts";
import { run } from "../engine/engine.ts";
import { keepLastTable, lastTable } from "./lastTable.ts";
import { isOnPhone } from "./onPhone.ts";
import { awaitCookie, backoff } from "./transmit.ts";

/** Only a socket that has been silent this long is pinged, so a table in play costs the server none. */
const HEARTBEAT_MS = 25_000;
const ANSWER_MS = 5_000;
/** A phone that wakes should be current within three seconds, so its old socket gets little time. */
const WAKING_ANSWER_MS = 1_200;
const NO_COOKIE = 4401;
const NOT_YOURS = 4404;

interface Listener {
  /** `first` marks the first message after connecting. */
  heard(message: string, first: boolean): void;
  /** The server has answered a ping. */
  alive?(): void;
  lost(): void;
  refused(): void;
}

/**
 * Keeps a socket open until `stop` is aborted, replacing any that closes or falls silent. It returns the way
 * to send a message that the server will answer. One sent before a connection's first message is dropped.
 */
export function connectTo(path: string, listener: Listener, stop: AbortSignal): (message: string) => void {
  const address = new URL(path, location.origin.replace("http", "ws"));
  address.searchParams.set("language", language);
  return (isOnPhone(address.pathname) ? connectToEngine : connectToServer)(address, listener, stop);
}

/** It needs no heartbeat, as nothing lies between. */
function connectToEngine(address: URL, listener: Listener, stop: AbortSignal): (message: string) => void {
  const table = address.pathname.match(/^\/api\/tables\/([^/]+)/)?.[1];
  let attempt: AbortController;
  let send: (message: string) => void;
  let failures = 0;

  function heard(message: string, first: boolean) {
    failures = 0;
    if (message === "pong") return listener.alive?.();
    listener.heard(message, first);
    const view = JSON.parse(message);
    if (view.id === table) keepLastTable(view);
  }

  function closed(code: number) {
    attempt.abort();
    if (code !== NOT_YOURS) return void setTimeout(() => stop.aborted || connect(), backoff(failures++));
    if (lastTable()?.id === table) keepLastTable(null);
    listener.refused();
  }

  function connect() {
    attempt = new AbortController();
    send = engineSocket(address, { heard, closed }, attempt.signal);
  }

  stop.addEventListener("abort", () => attempt.abort());
  // A move that is made on it waits for the engine's first view, as after any reconnection.
  const last = lastTable();
  if (last && last.id === table && !run.peek()) listener.heard(JSON.stringify(last), true);
  connect();
  return (message) => send(message);
}

function connectToServer(address: URL, listener: Listener, stop: AbortSignal): (message: string) => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let state: "closed" | "idle" | "asking" = "closed";
  let failures = 0;
  let cookieMisses = 0;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  // A dead socket may take minutes to report that it closed, so nothing waits for that.
  function discard() {
    clearTimeout(timer);
    state = "closed";
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function replace() {
    discard();
    listener.lost();
    after(backoff(failures++), connect);
  }

  function ask(message: string) {
    if (state === "closed") return;
    socket!.send(message);
    if (state === "idle") after(ANSWER_MS, replace);
    state = "asking";
  }

  function onMessage({ data }: MessageEvent<string>) {
    const first = state === "closed";
    state = "idle";
    failures = cookieMisses = 0;
    after(HEARTBEAT_MS, () => ask("ping"));
    if (data === "pong") listener.alive?.();
    else listener.heard(data, first);
  }

  function onClose({ code }: CloseEvent) {
    if (code !== NOT_YOURS && code !== NO_COOKIE) return replace();
    discard();
    if (code === NOT_YOURS) return listener.refused();
    awaitCookie(++cookieMisses).then((hopeful) => hopeful ? connect() : listener.refused(), replace);
  }

  function connect() {
    discard();
    if (stop.aborted) return;
    socket = new WebSocket(address);
    socket.onmessage = onMessage;
    socket.onclose = onClose;
    after(ANSWER_MS, replace);
  }

  function wake() {
    if (document.hidden) return;
    if (state === "closed") return connect();
    ask("ping");
    after(WAKING_ANSWER_MS, replace);
  }

  document.addEventListener("visibilitychange", wake, { signal: stop });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal: stop });
  addEventListener("online", wake, { signal: stop });
  stop.addEventListener("abort", discard);
  connect();
  return ask;
}
