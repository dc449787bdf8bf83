/** Which answers to the reader's challenges this browser has shown. */

import type { MatchSummary } from "../api/types.ts";
import { recalled, remember } from "../app/remembered.ts";

const SEEN = "answers-seen-";

export const hasNewAnswer = ({ id, challenge, finished }: MatchSummary): boolean =>
  Boolean(challenge?.own) && finished.length > recalled(SEEN + id, 0);

export function noteAnswersSeen(match: MatchSummary): void {
  if (hasNewAnswer(match)) remember(SEEN + match.id, match.finished.length);
}
