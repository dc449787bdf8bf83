/** A finished deal in words. */

import type { Comparison, DailyResult, Decision, Level, Review, Score } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { dotted, LEVEL_NAMES, listed, ordinal } from "../app/words.ts";
import { isMade, streakOf } from "./words.ts";

export const hasRivals = ({ comparison, practice }: DailyResult): boolean =>
  comparison.players > (practice ? 0 : 1);

/** Where a real attempt stands among everyone's. */
function place({ players, ahead, level }: Comparison, isToday: boolean): string {
  if (level === players) {
    return isToday
      ? say("Everyone so far has the same score: {players} of you.", { players })
      : say("Everyone had the same score: {players} of you.", { players });
  }
  const rank = ordinal(ahead + 1);
  if (level === 1) {
    return isToday
      ? say("{rank} of {players} so far.", { rank, players })
      : say("{rank} of {players}.", { rank, players });
  }
  return isToday
    ? sayCount(
      "Joint {rank} of {players} so far, level with {count} other.",
      "Joint {rank} of {players} so far, level with {count} others.",
      level - 1,
      { rank, players },
    )
    : sayCount(
      "Joint {rank} of {players}, level with {count} other.",
      "Joint {rank} of {players}, level with {count} others.",
      level - 1,
      { rank, players },
    );
}

/** Practice is compared with other people's attempts, never with the player's own. */
function practicePlace({ players: others, ahead, level }: Comparison): string {
  const standing = { rank: ordinal(ahead + 1), players: others + 1 };
  return level
    ? say("It would have come joint {rank} of {players}.", standing)
    : say("It would have come {rank} of {players}.", standing);
}

export const levelsOf = (par: DailyResult["par"]) => Object.keys(par) as Level[];

/** "You beat Easy. You matched Normal and Sharp." */
export function againstPar({ score, par }: Pick<DailyResult, "score" | "par">): string {
  const compared = (level: Level) => Math.sign(score.points - par[level].points);
  const named = (sign: number) =>
    listed(levelsOf(par).filter((level) => compared(level) === sign).map((level) => LEVEL_NAMES[level]));
  const [beaten, matched, trailed] = [1, 0, -1].map(named);
  return [
    beaten && say("You beat {computers}.", { computers: beaten }),
    matched && say("You matched {computers}.", { computers: matched }),
    trailed && say("You trailed {computers}.", { computers: trailed }),
  ].filter(Boolean).join(" ");
}

/** Among the others who have finished, or else against the computers. */
export function standing(result: DailyResult, isToday: boolean): string {
  if (!hasRivals(result)) return againstPar(result);
  return result.practice ? practicePlace(result.comparison) : place(result.comparison, isToday);
}

/** Says how it went, but no bid, tricks or points: any of them would tell a friend what to bid. */
export function resultToShare(score: Score, review: Review | null | undefined, streak: number): string {
  return dotted(
    isMade(score) ? say("Made my bid") : say("Missed my bid"),
    review && say("accuracy {accuracy}/100", { accuracy: review.accuracy }),
    streak > 1 && streakOf(streak),
  );
}

const SQUARES = { best: "🟩", fine: "🟩", slip: "🟨", mistake: "🟥" };
/** The bid, and every card but the last. */
const CHOICES = 7;

type Judged = Pick<Decision, "trick" | "verdict">;

/** The verdict on each choice, and none on a card that was forced. */
export function verdicts(decisions: Judged[]): (Decision["verdict"] | undefined)[] {
  return range(0, CHOICES - 1).map((choice) => decisions.find(({ trick }) => trick === choice)?.verdict);
}

/** A square for each choice. A forced card looks like a good one, so the strip shows nothing of the cards. */
export function strip(decisions: Judged[]): string {
  return verdicts(decisions).map((verdict) => SQUARES[verdict ?? "fine"]).join("");
}
