/** The pads last opened in this browser, as they last stood, so that they open without the server. */

import type { Signal } from "@preact/signals";
import type { PadView } from "../api/types.ts";
import { padsWithUnsent, unsentOn } from "../api/unsent.ts";
import { say, sayCount } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { remembered } from "../app/remembered.ts";

const MOST_PADS = 5;
const EVENING_MS = 12 * 3600_000;

interface Opened {
  id: string;
  at: number;
  keeper: boolean;
  /** The hand being played, and how many there are; null once the game is over. */
  progress: { hand: number; hands: number } | null;
}

/** Read afresh each time, as another tab may have another pad. */
const opened = () => remembered<Opened[]>("pads-opened", []);

export function lastView(id: string): Signal<PadView | null> {
  return remembered<PadView | null>(`pad-view-${id}`, null);
}

export function noteOpened(pad: Omit<Opened, "at">): void {
  const pads = [{ ...pad, at: Date.now() }, ...opened().peek().filter(({ id }) => id !== pad.id)];
  for (const { id } of pads.splice(MOST_PADS)) lastView(id).value = null;
  opened().value = pads;
}

export function noteGone(id: string): void {
  opened().value = opened().peek().filter((pad) => pad.id !== id);
}

/** The way back to a pad with entries to send, or else to this evening's unfinished one, kept or followed. */
export function recentPad(): { openedAt: number; entry: Record<"href" | "title" | "detail", string> } | null {
  const [unsent] = padsWithUnsent();
  if (unsent) {
    const detail = sayCount("{count} entry pending", "{count} entries pending", unsentOn(unsent).length);
    return {
      openedAt: Date.now(),
      entry: { href: padPath(unsent), title: say("Back to your score pad"), detail },
    };
  }
  const [pad] = opened().peek();
  if (!pad?.progress || Date.now() - pad.at > EVENING_MS) return null;
  const href = padPath(pad.id);
  const title = pad.keeper ? say("Back to your score pad") : say("Follow the score again");
  return { openedAt: pad.at, entry: { href, title, detail: say("Hand {hand} of {hands}", pad.progress) } };
}
