/**
 * A key's link has the key after a `#`, which browsers send to no server. Within the app it is only ever in
 * memory, so that no entry in the tab's history holds it.
 */

import { signal } from "@preact/signals";

const KEY_PATH = "/recover";

/** The key of the link that was last opened or pasted. */
export const linkedKey = signal<string | undefined>(undefined);

export function takeKeyFromAddress(): void {
  if (!location.hash || location.pathname !== KEY_PATH) return;
  linkedKey.value = location.hash.slice(1);
  history.replaceState(history.state, "", KEY_PATH);
}

/** The page for a pasted key's link or transfer link. A home-screen app has no address bar to paste it in. */
export function openSignInLink(pasted: string): string | undefined {
  linkedKey.value = pasted.match(/\/recover#([\w-]+)/)?.[1];
  return linkedKey.value ? KEY_PATH : pasted.match(/\/transfer\/\w+/)?.[0];
}
