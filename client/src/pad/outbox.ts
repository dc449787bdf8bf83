import { effect, type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Live } from "../api/live.ts";
import type { PadView } from "../api/types.ts";
import { remembered } from "../app/remembered.ts";
import { type Entry, numbered, type Unnumbered } from "./entries.ts";

const LARGEST_BATCH = 50;
const NOTHING: Waiting[] = [];

export interface Waiting {
  game: number;
  entry: Entry;
  /** What it says, to show should the server refuse it. */
  words: string;
}

/** Entries stay here, and in the browser's storage, until a view shows them written or the keeper discards them. */
export class Outbox {
  readonly waiting: Signal<Waiting[]>;
  /** Why the first entry was refused. Nothing is sent past it until the keeper has decided. */
  readonly refusal = signal<string | null>(null);
  private readonly storageKey: string;
  private readonly sending = signal(false);

  constructor(private readonly id: string, private readonly live: Live<PadView>) {
    this.storageKey = `pad-entries-${id}`;
    this.waiting = remembered(this.storageKey, NOTHING);
  }

  add(game: number, entry: Unnumbered, words: string): void {
    this.waiting.value = [...this.waiting.value, { game, entry: numbered(entry), words }];
  }

  /** Goes on after a refusal, without this many of the first entries. */
  resume(discarded = 0): void {
    this.keep(this.waiting.value.slice(discarded));
    this.refusal.value = null;
  }

  /** Sends whenever there is something to send, until the function that it returns is called. */
  open(): () => void {
    const shareWithOtherTabs = ({ key, newValue }: StorageEvent) => {
      if (key === this.storageKey) this.keep(JSON.parse(newValue ?? "[]"));
    };
    addEventListener("storage", shareWithOtherTabs);
    const stop = effect(() => this.advance());
    return () => {
      removeEventListener("storage", shareWithOtherTabs);
      stop();
    };
  }

  /** The entries that this view does not show yet. */
  missingFrom(view: PadView): Waiting[] {
    const written = new Set(view.entries.map(({ id }) => id));
    return this.waiting.value.filter(({ entry }) => !written.has(entry.id));
  }

  private keep(waiting: Waiting[]): void {
    this.waiting.value = waiting.length ? waiting : NOTHING;
  }

  private advance(): void {
    const view = this.live.view.value;
    if (!view) return;
    const missing = this.missingFrom(view);
    if (missing.length < this.waiting.value.length) this.keep(missing);
    if (this.refusal.value === null && missing.length && !this.sending.value) this.send(missing);
  }

  private async send(missing: Waiting[]): Promise<void> {
    const { game } = missing[0];
    const entries = missing.filter((each) => each.game === game).slice(0, LARGEST_BATCH).map(({ entry }) =>
      entry
    );
    this.sending.value = true;
    try {
      // A batch is refused whole, so then they go singly, to find which one it was.
      await write(this.live, this.id, game, entries).catch(async () => {
        for (const entry of entries) await write(this.live, this.id, game, [entry]);
      });
    } catch (refusal) {
      this.refusal.value = (refusal as Error).message;
    }
    this.sending.value = false;
  }
}

export function write(live: Live<PadView>, id: string, game: number, entries: Entry[]): Promise<void> {
  return live.send(() =>
    api.POST("/api/pads/{id}/entries", { params: { path: { id } }, body: { game, entries } })
  );
}

export function useOutbox(id: string, live: Live<PadView>): Outbox {
  const outbox = useMemo(() => new Outbox(id, live), [live]);
  useEffect(() => outbox.open(), [outbox]);
  return outbox;
}
