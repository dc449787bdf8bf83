import { pastedChallengePath } from "./challengeLinks.ts";
import { openSignInLink } from "./keyLinks.ts";

const CLUB = /\/club\/\w+(\/\w+)?/;
const MATCH = /\/match\/[a-z0-9]{16}\b/;

/** The page for a link that was pasted, with whatever came around it. A home-screen app has no address bar. */
export function openPastedLink(text: string): string | undefined {
  return openSignInLink(text) ?? pastedChallengePath(text) ?? text.toLowerCase().match(MATCH)?.[0] ??
    text.match(CLUB)?.[0];
}
