/** The entries of score pads that wait in this browser until the server has them. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { say } from "../app/messages.ts";
import { answer, api, Refusal } from "./client.ts";
import type { Write } from "./types.ts";

const KEY = "pad-entries-";
const LARGEST_BATCH = 50;

export interface Unsent {
  game: number;
  entry: Write["entries"][number];
}

type ByPad = Partial<Record<string, Unsent[]>>;

function stored(): ByPad {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY));
    return Object.fromEntries(keys.map((key) => [key.slice(KEY.length), JSON.parse(localStorage[key])]));
  } catch {
    return {};
  }
}

const byPad = signal(stored());
const failed = signal(false);

/** Whether the browser refused to store the latest change, which then lasts only as long as the page. */
export const storingFailed: ReadonlySignal<boolean> = failed;

export const unsentOn = (pad: string): Unsent[] => byPad.value[pad] ?? [];

export const padsWithUnsent = (): string[] => Object.keys(byPad.value).filter((pad) => unsentOn(pad).length);

export function keepUnsent(pad: string, unsent: Unsent[]): void {
  try {
    if (unsent.length) localStorage.setItem(KEY + pad, JSON.stringify(unsent));
    else localStorage.removeItem(KEY + pad);
    failed.value = false;
  } catch {
    failed.value = true;
  }
  byPad.value = { ...byPad.value, [pad]: unsent };
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === null) byPad.value = stored();
  else if (key.startsWith(KEY)) {
    byPad.value = { ...byPad.value, [key.slice(KEY.length)]: JSON.parse(newValue ?? "[]") };
  }
});

/** The first entries, as many as are sure to fit in one request. */
function nextBatch([first, ...rest]: Unsent[]): Write {
  const fits = ({ game, entry }: Unsent) => game === first.game && entry.what !== "together";
  const following = rest.slice(0, LARGEST_BATCH - 1);
  const end = following.findIndex((unsent) => !fits(unsent));
  const batch = [first, ...end < 0 ? following : following.slice(0, end)];
  return { game: first.game, entries: batch.map(({ entry }) => entry) };
}

/** Sends a pad's entries in order until none is left, and throws at the first that is not taken. */
export async function sendUnsent(pad: string, send: (batch: Write) => Promise<unknown>): Promise<void> {
  async function write(batch: Write) {
    await send(batch);
    keepUnsent(pad, unsentOn(pad).filter(({ entry }) => !batch.entries.some(({ id }) => id === entry.id)));
  }

  while (unsentOn(pad).length) {
    const { game, entries } = nextBatch(unsentOn(pad));
    // A batch is refused whole, so then they go singly, to find which one it was.
    await write({ game, entries }).catch(async () => {
      for (const entry of entries) await write({ game, entries: [entry] });
    });
  }
}

/** To be awaited before this browser stops being its person, as nobody else may write their entries. */
export async function sendUnsentEntries(): Promise<void> {
  try {
    for (const id of padsWithUnsent()) {
      const params = { path: { id } };
      await sendUnsent(id, (body) => answer(api.POST("/api/pads/{id}/entries", { params, body })));
    }
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    throw new Error(say("A score pad has entries that are not sent. Open it from the home page first."));
  }
}
