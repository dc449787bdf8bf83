import type { GradedGame } from "../api/types.ts";

const TREND_GAMES = 5;

/** For each game, the accuracy of it and the few before it. A game weighs as much as it has hands. */
export function trend(games: Pick<GradedGame, "accuracy" | "hands">[]): number[] {
  return games.map((_, place) => {
    const latest = games.slice(Math.max(0, place + 1 - TREND_GAMES), place + 1);
    const hands = latest.reduce((sum, { hands }) => sum + hands, 0);
    return latest.reduce((sum, { accuracy, hands }) => sum + accuracy! * hands, 0) / hands;
  });
}
