/** When someone else is at this browser, nothing that its pages hold of the last person may stay. */

import { hrefOf } from "./address.ts";

/** Whatever a page has in memory goes too. The notice is for the page that loads. */
export function reloadAt(address: string, notice?: string): void {
  history.replaceState({ notice }, "", hrefOf(address));
  location.reload();
}

/** What `reloadAt` left to be said, once. */
export function takeNotice(): string | undefined {
  const { notice, ...rest } = history.state ?? {};
  history.replaceState(rest, "");
  return notice;
}

/** Empties this browser's storage of all but these keys, which sends its other tabs home. */
export function clearStorage(keeping: string[] = []): void {
  try {
    const kept = Object.entries(localStorage).filter(([key]) => keeping.includes(key));
    // Other tabs hear nothing if there was nothing to clear.
    if (!localStorage.length) localStorage.setItem("leaving", "");
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, value] of kept) localStorage.setItem(key, value);
  } catch { /* Storage is blocked, so it holds nothing. */ }
}

export function followOtherTabs(): void {
  addEventListener("storage", ({ key }) => {
    if (key !== null) return;
    // Each tab has its own, which the one that cleared the rest could not reach.
    sessionStorage.clear();
    reloadAt("/");
  });
}
