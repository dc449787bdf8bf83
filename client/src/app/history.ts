/** What is noted on each entry in the browser's history, so that Back and the arrows on screen agree. */

import { useLocation } from "preact-iso";
import { useMemo, useRef, useState } from "preact/hooks";
import { here } from "./address.ts";

interface Notes {
  /** The address of the entry before this one. */
  from?: string;
  /** A page's entry is doubled when a dialog opens, so that Back closes it and does not leave the game. */
  dialog?: "under" | "over";
}

const notes = (): Notes => history.state ?? {};
const note = (changes: Notes) => history.replaceState({ ...notes(), ...changes }, "");
let leaving = false;

export const cameFrom = (): string | undefined => notes().from;

/** Goes to an address, unless the visitor has left this screen meanwhile, as they may while an answer is slow. */
export function useNavigate(): (address: string, replace?: boolean) => void {
  const { route } = useLocation();
  const screen = here().pathname;
  return (address, replace) => {
    if (here().pathname === screen) route(address, replace);
  };
}

/** Goes to an address, by going back if that is where the visitor came from. */
export function useReturn(): (address: string) => void {
  const { route } = useLocation();
  return (address) => {
    if (address !== cameFrom()) return route(address, true);
    // Going back takes a moment, in which a double tap would go back twice.
    if (leaving) return;
    leaving = true;
    history.back();
  };
}

/** State that is as it was when Back or a reload returns to this screen, such as a place in a list. */
export function useHistoryState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? initial);

  function keep(value: T) {
    history.replaceState({ ...history.state, [name]: value }, "");
    setValue(value);
  }

  return [value, keep];
}

export function catchBack(): void {
  if (notes().dialog === "over") return;
  note({ dialog: "under" });
  history.pushState({ ...notes(), dialog: "over" }, "");
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Notes where each screen was reached from, before it is drawn. */
export function useArrivals(): void {
  const { url, wasPush } = useLocation() as { url: string; wasPush?: boolean };
  const last = useRef({ url, from: cameFrom() });
  useMemo(() => {
    if (wasPush) note({ from: last.current.url });
    // The router clears an entry that it replaces, though the one before it is still the same.
    else if (!history.state) note({ from: last.current.from });
    last.current = { url, from: cameFrom() };
  }, [url]);
}

function arrive(): void {
  const wasUnder = notes().dialog === "under";
  // The note counts once, so that Forward is not turned back by it.
  note({ dialog: undefined });
  leaving = false;
  if (!wasUnder) return;
  // If the dialog was closed some other way, Back has its usual meaning.
  if (document.querySelector("dialog[open]")) closeDialogs();
  else history.back();
}

note({ dialog: undefined });
addEventListener("popstate", arrive);
addEventListener("pageshow", () => leaving = false);
