import type { Comparison, DailyCalendar, DailyResult, Review, Score } from "../api/types.ts";
import { capitalised, listed, ordinal } from "../app/words.ts";
import { daysBetween } from "./days.ts";

export const INVITATION = "One hand, the same for everyone";

export const isMade = ({ bid, taken }: Score): boolean => bid === taken;

export const streakOf = (days: number): string => `${days}-day streak`;

/** "Daily Deal #12". */
export function dealName({ first_day }: DailyCalendar, day: string): string {
  return `Daily Deal #${daysBetween(first_day, day) + 1}`;
}

/** Where a real attempt stands among everyone's. */
export function place({ players, ahead, level, behind }: Comparison, isToday: boolean): string {
  if (players === 1) return isToday ? "You are the first to finish today." : "Nobody else played this one.";
  const among = `${players} players${isToday ? " so far" : ""}`;
  if (level === players) return `${among}, all on the same score.`;
  const rank = ordinal(ahead + 1);
  if (level === 1) return `${rank} of ${among}.`;
  const others = [
    ahead && `${ahead} scored more`,
    `${level - 1} ${ahead ? "" : "scored "}the same`,
    behind && `${behind} less`,
  ];
  return `Joint ${rank} of ${among}: ${listed(others.filter((part) => typeof part === "string"))}.`;
}

export function practicePlace({ players, ahead, level }: Comparison): string {
  if (!players) return "That was practice. Nobody played this one on the day.";
  const rank = `${level ? "joint " : ""}${ordinal(ahead + 1)}`;
  return `That was practice. It would have come ${rank} of ${players + 1}.`;
}

/** "You beat Easy and matched Normal and Sharp." */
export function againstPar({ score, par }: Pick<DailyResult, "score" | "par">): string {
  const clauses = Object.entries({ "beat": 1, "matched": 0, "trailed": -1 }).flatMap(([verb, sign]) => {
    const levels = Object.keys(par).filter((level) => Math.sign(score.points - par[level].points) === sign);
    if (!levels.length) return [];
    return `${verb} ${levels.length === 3 ? "all three computers" : listed(levels.map(capitalised))}`;
  });
  return `You ${clauses.length === 2 ? clauses.join(", and ") : listed(clauses)}.`;
}

/** Says how it went, but no bid, tricks or points: any of them would tell a friend what to bid. */
export function boast(score: Score, review: Review | null | undefined, streak: number): string {
  return [
    isMade(score) ? "Made my bid" : "Missed my bid",
    review && `accuracy ${review.accuracy}/100`,
    streak > 1 && streakOf(streak),
  ].filter(Boolean).join(" · ");
}

/** Today's deal in a line, for the home page. */
export function todaysState({ days, today, streak }: DailyCalendar): string {
  const attempt = days.find(({ day }) => day === today);
  if (!attempt) return streak ? `Ready · keep your ${streakOf(streak)}` : INVITATION;
  const state = attempt.score ? (isMade(attempt.score) ? "Bid made" : "Played") : "Finish your hand";
  return [state, streak > 1 ? streakOf(streak) : attempt.score && "see how you compare"].filter(Boolean).join(
    " · ",
  );
}
