import { effect, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Send } from "../api/commands.ts";
import type { PadGameView, PadView } from "../api/types.ts";
import { keepUnsent, sendUnsent, type Unsent, unsentOn } from "../api/unsent.ts";
import type { Entry } from "./entries.ts";

/** An open pad's unsent entries. They stay until the server has them or the keeper discards them. */
export class Outbox {
  /** Why the first entry was refused. Nothing is sent past it until the keeper has decided. */
  readonly refusal = signal<string | null>(null);
  private readonly sending = signal(false);

  constructor(private readonly pad: string, private readonly send: Send<PadView>) {}

  get waiting(): Unsent[] {
    return unsentOn(this.pad);
  }

  add(game: number, entry: Entry): void {
    keepUnsent(this.pad, [...this.waiting, { game, entry }]);
  }

  /** Goes on after a refusal, without this many of the first entries. */
  resume(discarded = 0): void {
    keepUnsent(this.pad, this.waiting.slice(discarded));
    this.refusal.value = null;
  }

  /** Sends whenever there is something to send, until the function that it returns is called. */
  open(): () => void {
    return effect(() => {
      if (this.waiting.length && this.refusal.value === null && !this.sending.value) this.sendAll();
    });
  }

  /** The entries for this game that its view does not show yet. A view comes a moment before the answer. */
  missingFrom(view: PadGameView): Entry[] {
    const written = new Set(view.entries.map(({ id }) => id));
    const own = this.waiting.filter(({ game }) => game === view.game).map(({ entry }) => entry);
    return own.slice(own.findLastIndex(({ id }) => written.has(id)) + 1);
  }

  private async sendAll(): Promise<void> {
    this.sending.value = true;
    try {
      await sendUnsent(this.pad, (batch) => this.send("entries", batch));
    } catch (refusal) {
      this.refusal.value = (refusal as Error).message;
    }
    this.sending.value = false;
  }
}

export function useOutbox(id: string, send: Send<PadView>): Outbox {
  const outbox = useMemo(() => new Outbox(id, send), [send]);
  useEffect(() => outbox.open(), [outbox]);
  return outbox;
}
