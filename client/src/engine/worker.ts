/** The Web Worker in which the app runs. It obeys the page that made it, and answers every tab. */

import { Disk } from "./disk.ts";
import type { Asked, Call, FromPage, FromWorker, Order, Trouble } from "./protocol.ts";
import { type App, loadApp, type Socket } from "./python.ts";

const BEGINS_A_GAME = /\/api\/(tables|pads|daily|matches\/join|challenges\/join)$/;

const disk = new Disk();
const sockets = new Map<string, Socket>();
const inProgress = new Set<Promise<void>>();
const pages = new Map<string, Promise<void>>();
let app: App;
let channel: BroadcastChannel;
let run: string | null = null;

const tell = (message: FromWorker) => void disk.saved().then(() => channel.postMessage(message), crash);

async function answer(id: string, request: Asked): Promise<void> {
  const begins = request.method === "POST" && BEGINS_A_GAME.test(request.url);
  if (begins && !await disk.hasRoomForAGame()) tell({ type: "full", id });
  else tell({ type: "reply", id, reply: await app.request(request) });
}

async function serve(id: string, url: string, page: string): Promise<void> {
  const socket = app.newSocket();
  sockets.set(id, socket);
  // A tab that is closed says nothing, but its lock comes free.
  if (!pages.has(page)) pages.set(page, navigator.locks.request(page, () => {}));
  pages.get(page)!.then(() => sockets.get(id)?.close());
  try {
    tell({
      type: "closed",
      id,
      code: await app.serve(socket, url, (text) => tell({ type: "heard", id, text })),
    });
  } finally {
    sockets.delete(id);
    socket.destroy();
  }
}

/** The app catches its own errors, so this is Python or the storage failing. */
const crash = (error: Error) => postMessage(troubleOf(error));

function track(work: Promise<void>): void {
  inProgress.add(work);
  work.catch(crash).finally(() => inProgress.delete(work));
}

function take(call: Call): void {
  if (call.type === "request") track(answer(call.id, call.request));
  else if (call.type === "open") track(serve(call.id, call.url, call.page));
  else if (call.type === "send") sockets.get(call.id)?.send(call.text);
  else sockets.get(call.id)?.close();
}

function hear({ data }: MessageEvent<FromPage | FromWorker>): void {
  if (data.type === "hello" && run) tell({ type: "running", run });
  else if ("id" in data && "run" in data && data.run === run) take(data);
}

function troubleOf(error: Error): Trouble {
  console.warn(error);
  if (error.name === "QuotaExceededError" || error.message.includes("disk is full")) return "full";
  return error.message.includes("a newer release") ? "newer" : "broken";
}

async function start(order: Order & { type: "start" }): Promise<Trouble | null> {
  try {
    await disk.open(order.folder);
  } catch (error) {
    return troubleOf(error as Error) === "full" ? "full" : "no-storage";
  }
  try {
    app ??= await loadApp(order.parts, disk);
    await app.start();
  } catch (error) {
    return troubleOf(error as Error);
  }
  channel ??= Object.assign(new BroadcastChannel(order.channel), { onmessage: hear });
  tell({ type: "running", run: run = crypto.randomUUID() });
  return null;
}

async function stop(): Promise<null> {
  tell({ type: "running", run: run = null });
  for (const socket of sockets.values()) socket.close();
  await Promise.allSettled(inProgress);
  await app.stop();
  await disk.close();
  return null;
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  (data.type === "start" ? start(data) : stop()).then((trouble) => postMessage(trouble), crash);
});
