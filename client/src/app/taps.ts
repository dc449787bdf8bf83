/**
 * A nervous thumb taps twice, and the second tap lands on whatever the first one brought up. So quick taps on
 * one spot count as one, on every screen. Taps on different controls can be as quick as they like.
 */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

/** A tap that follows another sooner than this, on the same spot, is ignored. */
export const secondTapMs = signal(500);

/** How far a second tap may stray, in pixels: over the place of the first one's control, and past its edge. */
const STRAY = { within: 64, beyond: 16 };
const CONTROLS = "a, button, label, summary";
/** Marks where tapping twice means something, such as lifting a card and then playing it. */
const REPEATING = "[data-repeats]";

interface Tap {
  time: number;
  x: number;
  y: number;
  box: DOMRect;
  repeating: Element | null;
}

let last: Tap | undefined;
let ignoring = false;

function follows(first: Tap, { timeStamp, clientX: x, clientY: y, target }: PointerEvent): boolean {
  if (timeStamp - first.time > secondTapMs.value || first.repeating?.contains(target as Node)) return false;
  const { left, right, top, bottom } = first.box;
  const within = left <= x && x <= right && top <= y && y <= bottom;
  return Math.hypot(x - first.x, y - first.y) < (within ? STRAY.within : STRAY.beyond);
}

function remember({ timeStamp: time, clientX: x, clientY: y, target }: MouseEvent): void {
  // A dialog is itself the target only of a tap on its backdrop.
  const control = target instanceof HTMLDialogElement ? target : (target as Element).closest(CONTROLS);
  last = control
    ? { time, x, y, box: control.getBoundingClientRect(), repeating: control.closest(REPEATING) }
    : undefined;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  ignoring = last !== undefined && follows(last, event);
  if (ignoring) swallow(event);
}

function onClick(event: MouseEvent): void {
  const byPointer = event.detail > 0;
  if (!byPointer) return;
  if (!ignoring) return remember(event);
  swallow(event);
  ignoring = false;
  last!.time = event.timeStamp;
}

/** Enter, held down, would press each button that took the focus in turn. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") swallow(event);
}

export function ignoreSecondTaps(): void {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
  for (const type of ["mousedown", "pointerup"]) {
    addEventListener(type, (event) => ignoring && swallow(event), { capture: true });
  }
}

/** For buttons that appear by themselves: a tap that comes at once was meant for what was there before. */
export function useTapGuard(): (click: MouseEvent) => void {
  const [shownAt] = useState(() => performance.now());
  return (click) => {
    if (click.detail > 0 && click.timeStamp - shownAt < secondTapMs.value) swallow(click);
  };
}

/** A slow answer changes the screen long after its tap, just when an impatient thumb tries again. */
export function tapAnswered(): void {
  if (last) last.time = Math.max(last.time, performance.now());
}
