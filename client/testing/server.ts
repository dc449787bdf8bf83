/** Stands in for the server: it gives what the test tells it to, and notes what the page sends. */

import type { PadView, TableView } from "../src/api/types.ts";

export type View = TableView | PadView;

export interface Sent {
  /** Such as "POST /api/me", or a socket's command, such as "moves". */
  what: string;
  body: unknown;
}

/** The JSON to answer with, or a `Response`, or a function of the request's body that gives either. */
type Answer = object | ((body: never) => unknown);

class Socket {
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly send: (text: string) => void, readonly close: () => void) {}
}

export class Server {
  /** By method and path, such as "GET /api/me". Any other request finds the server out of reach. */
  readonly answers: Record<string, Answer>;
  /** Whatever asked for a change. */
  readonly sent: Sent[] = [];
  /** While so, pings go unanswered. Commands are still noted, as a stalled connection delivers in the end. */
  stalled = false;
  /** Each command on a socket, exactly as it came. */
  readonly heard: string[] = [];
  /** The key of each request, by which the server would know a repeat. */
  readonly keys: (string | null)[] = [];
  private readonly sockets = new Set<Socket>();
  private readonly unanswered: number[] = [];

  constructor(public view: View | undefined, answers: Record<string, Answer> = {}) {
    this.answers = { ...answers };
  }

  readonly fetch = async (input: Request | string): Promise<Response> => {
    const request = new Request(input);
    const what = `${request.method} ${new URL(request.url).pathname}`;
    const body = JSON.parse(await request.text() || "null");
    if (request.method !== "GET" && !what.endsWith("/preview")) {
      this.sent.push({ what, body });
      this.keys.push(request.headers.get("Idempotency-Key"));
    }
    const answer = this.answers[what];
    if (!answer) throw new TypeError(`No answer to ${what}`);
    const given = typeof answer === "function" ? await answer(body as never) : answer;
    return given instanceof Response ? given : Response.json(given);
  };

  /** A socket that is sent the latest view, if there is one. */
  connect(): Socket {
    const socket = new Socket((text) => this.hear(socket, text), () => this.sockets.delete(socket));
    this.sockets.add(socket);
    queueMicrotask(() => this.view && socket.onmessage?.({ data: JSON.stringify(this.view) }));
    return socket;
  }

  /** Sends the room's next view. */
  push(view: View): void {
    this.view = { ...view, version: (this.view?.version ?? 0) + 1 };
    this.broadcast(this.view);
  }

  /** Answers the oldest command that is waiting. */
  reply(refusal?: { reason: string; message: string }): void {
    this.broadcast({ id: this.unanswered.shift(), ...refusal ?? { version: this.view?.version } });
  }

  hangUp(code = 1006): void {
    for (const socket of [...this.sockets]) socket.onclose?.({ code });
  }

  private hear(socket: Socket, text: string): void {
    if (text === "ping") return queueMicrotask(() => this.stalled || socket.onmessage?.({ data: "pong" }));
    this.heard.push(text);
    const { id, command, body } = JSON.parse(text);
    this.unanswered.push(id);
    this.sent.push({ what: command, body });
  }

  private broadcast(message: object): void {
    for (const socket of this.sockets) socket.onmessage?.({ data: JSON.stringify(message) });
  }
}

export function refusal(status: number, reason: string, message: string): Response {
  return Response.json({ reason, message }, { status });
}

/** An answer that is held up on its way, until the test gives it. */
export function heldUp(): { answer: () => Promise<unknown>; give: (given: unknown) => void } {
  const { promise, resolve } = Promise.withResolvers();
  return { answer: () => promise, give: resolve };
}
