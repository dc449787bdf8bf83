import type { MatchSummary } from "../api/types.ts";
import { locale } from "../app/language.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated, listed } from "../app/words.ts";

const MOST_NAMED = 3;
const SIX_DAYS = 6 * 86_400;

export const isFinished = ({ hands_played, sizes }: MatchSummary): boolean => hands_played === sizes.length;

export function matchTitle(
  { club, challenge, closed, started_by, finished, waiting_for }: MatchSummary,
): string {
  if (club) return closed ? say("Weekly match") : say("This week’s match");
  if (challenge?.own) return say("Your challenge");
  if (challenge) return say("{name}’s challenge", { name: isolated(challenge.by) });
  if (started_by) return say("{name}’s match", { name: isolated(started_by) });
  const others = [...finished, ...waiting_for];
  return others.length ? say("Match with {names}", { names: someNames(others) }) : say("Your match");
}

/** "Zoe, Raj and 4 others". */
export function someNames(names: string[]): string {
  if (names.length <= MOST_NAMED) return listed(names.map(isolated));
  const rest = sayCount("{count} other", "{count} others", names.length - MOST_NAMED + 1);
  return listed([...names.slice(0, MOST_NAMED - 1).map(isolated), rest]);
}

/** By the reader's own clock, as a family may be in several time zones: "Sunday 23:59". */
function lastMinute(endsAt: number): string {
  const date = endsAt - Date.now() / 1000 > SIX_DAYS ? { day: "numeric", month: "short" } as const : {};
  return new Date((endsAt - 60) * 1000).toLocaleString(locale, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
    ...date,
  });
}

export function whoIsAwaited({ waiting_for }: MatchSummary): string | false {
  return waiting_for.length > 0 && say("Still to finish: {names}", { names: someNames(waiting_for) });
}

export function whenItEnds({ closed, ends_at }: MatchSummary): string | false {
  return closed ? say("Ended") : ends_at !== null && say("Until {time}", { time: lastMinute(ends_at) });
}

export function whoHasPlayed({ finished }: MatchSummary): string | false {
  const names = someNames(finished);
  return finished.length > 0 &&
    sayCount("{names} has played", "{names} have played", finished.length, { names });
}

export function ownProgress(match: MatchSummary): string {
  if (match.challenge?.own) return whoHasPlayed(match) || say("Nobody has answered yet");
  if (isFinished(match)) return say("You have finished");
  return match.began
    ? say("Hand {hand} of {hands}", { hand: match.hands_played + 1, hands: match.sizes.length })
    : say("Not played yet");
}
