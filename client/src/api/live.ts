import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Attempt } from "../app/attempt.ts";
import { say } from "../app/messages.ts";
import { Refusal } from "./client.ts";
import type { Send } from "./commands.ts";
import { isOnPhone, outOfReach, phonesPhase } from "./onPhone.ts";
import { connectTo } from "./socket.ts";
import { backoff, newKey } from "./transmit.ts";

/** The server could not take the command just now. */
const PASSING_REASONS = ["unavailable", "too_many"];

/** Told from a view by its `id`, which is a number. It comes after the view that shows the command's effect. */
type Reply = { id: number; version: number } | { id: number; reason: string; message: string };

interface Unanswered {
  /** Its key makes sending this again harmless. */
  text: string;
  attempt?: Attempt;
  failures: number;
  resolve(): void;
  reject(refusal: Refusal): void;
}

/** The newest view of a room that the server pushes, and the way to send it commands. */
export class Live<V extends { id: string; version: number }> {
  readonly view = signal<V | null>(null);
  /** "gone" means that it does not exist, or is not this player's to see. */
  readonly status = signal<"connecting" | "live" | "offline" | "gone">("connecting");
  /** Why a command is still unanswered, while it is being sent again. */
  readonly trouble = signal<string | null>(null);
  private readonly stop = new AbortController();
  private readonly unanswered = new Map<number, Unanswered>();
  private readonly transmit: (text: string) => void;
  private sent = 0;

  constructor(path: string) {
    this.transmit = connectTo(path, {
      heard: (text, first) => {
        const message: V | Reply = JSON.parse(text);
        if (typeof message.id === "number") this.settle(message as Reply);
        else this.show(message as V, first);
        if (!isOnPhone(path)) outOfReach.value = false;
        else if ("phase" in message) phonesPhase.value = `${message.id} ${message.phase}`;
      },
      alive: () => this.unanswered.forEach((command, id) => isHeld(command) && this.release(command, id)),
      lost: () => {
        // Once may be only a phone waking up.
        if (this.status.peek() === "offline") outOfReach.value = true;
        if (this.status.peek() !== "gone") this.status.value = "offline";
      },
      refused: () => {
        this.status.value = "gone";
        for (const command of this.unanswered.values()) command.reject(gone());
        this.unanswered.clear();
      },
    }, this.stop.signal);
  }

  /** Once this is closed nobody is waiting, so what is still unanswered never settles. */
  readonly send: Send<V> = (command, body, attempt) =>
    new Promise((resolve, reject) => {
      if (this.status.peek() === "gone") return reject(gone());
      const id = ++this.sent;
      const text = JSON.stringify({ id, command, body: body ?? {}, key: newKey() });
      this.unanswered.set(id, { text, attempt, failures: 0, resolve, reject });
      // A stalled connection delivers in the end, so what may yet be called off waits for a sign of life.
      if (attempt) attempt.sent.value = false;
      this.transmit(attempt ? "ping" : text);
    });

  close(): void {
    this.stop.abort();
  }

  private release(command: Unanswered, id: number): void {
    if (isHeld(command) && command.attempt?.calledOff) return void this.unanswered.delete(id);
    if (command.attempt) command.attempt.sent.value = true;
    this.transmit(command.text);
  }

  private show(view: V, first: boolean): void {
    // Before the view, whose arrival may prompt newer commands.
    if (first) this.unanswered.forEach((command, id) => this.release(command, id));
    // A first view is trusted even if older, as the server may have been restored from a backup.
    if (first || view.version >= this.view.peek()!.version) this.view.value = view;
    this.status.value = "live";
  }

  private settle(reply: Reply): void {
    const command = this.unanswered.get(reply.id);
    if (!command) return;
    if ("reason" in reply && PASSING_REASONS.includes(reply.reason)) {
      this.trouble.value = reply.message;
      const resend = () => this.unanswered.has(reply.id) && this.transmit(command.text);
      setTimeout(resend, backoff(command.failures++));
      return;
    }
    this.unanswered.delete(reply.id);
    this.trouble.value = null;
    if ("reason" in reply) command.reject(new Refusal(reply.reason, reply.message));
    else command.resolve();
  }
}

const isHeld = ({ attempt }: Unanswered): boolean => attempt?.sent.peek() === false;

const gone = () => new Refusal("not_found", say("This browser no longer has a place here."));

export function useLive<V extends { id: string; version: number }>(path: string): Live<V> {
  const live = useMemo(() => new Live<V>(path), [path]);
  useEffect(() => () => live.close(), [live]);
  return live;
}
