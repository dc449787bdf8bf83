/** A challenge is in its link, after a `#`, which browsers send to no server. The node finds it in the text. */

import { hasServer } from "./address.ts";

export const CHALLENGE_PATH = "/challenge";

/** On the static site every path is after the `#` already. */
export const challengePath = (code: string): string => `${CHALLENGE_PATH}${hasServer ? "#" : "/"}${code}`;

/** Whether this has a challenge's link in it, of any server or site, however it was encoded on its way. */
export const hasChallenge = (text: string): boolean => /challenge\/?(\?\S*)?[#/%]\w/i.test(text);

export const pastedChallengePath = (text: string): string | undefined =>
  hasChallenge(text) ? challengePath(encodeURIComponent(text)) : undefined;
