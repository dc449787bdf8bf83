/** Which answers to the reader's challenges this browser has shown. */

import type { MatchSummary } from "../api/types.ts";
import { recalled, remember } from "./remembered.ts";

const SEEN = "answers-seen-";
const WEEK = 7 * 86_400;

/** An old challenge that this browser has neither made nor shown was followed on another. */
function answersSeen({ id, started_at, finished }: MatchSummary): number {
  return recalled(SEEN + id, Date.now() / 1000 - started_at < WEEK ? 0 : finished.length);
}

export const hasNewAnswer = (match: MatchSummary): boolean =>
  Boolean(match.challenge?.own) && match.finished.length > answersSeen(match);

export function awaitAnswers(id: string): void {
  remember(SEEN + id, recalled(SEEN + id, 0));
}

export function noteAnswersSeen({ id, challenge, finished }: MatchSummary): void {
  if (challenge?.own) remember(SEEN + id, finished.length);
}
