/** Ways back that the router does not know of. */

import { signal } from "@preact/signals";

/** The address of the screen before this one, if there was one. */
export const cameFrom = signal<string | undefined>();
const here = () => location.pathname + location.search;
let current = here();

export function noteArrival(): void {
  [cameFrom.value, current] = [current, here()];
}

const [UNDER, OVER] = ["under a dialog", "over a dialog"];

/** Doubles the page's entry in the history, so that Back closes a dialog and does not leave the game. */
export function catchBack(): void {
  if (history.state === OVER) return;
  history.replaceState(UNDER, "");
  history.pushState(OVER, "");
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function unmark(): boolean {
  const marked = history.state === UNDER;
  if (marked) history.replaceState(null, "");
  return marked;
}

unmark();
addEventListener("popstate", () => {
  if (!unmark()) return;
  // If the dialog was closed some other way, Back has its usual meaning.
  if (document.querySelector("dialog[open]")) closeDialogs();
  else history.back();
});
