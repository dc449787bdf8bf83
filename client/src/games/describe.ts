import type { ListedGame, Sheet } from "../api/types.ts";
import { count, isolated, listed, ordinal } from "../app/words.ts";

export function gamePath({ id, game, status }: ListedGame): string {
  return status === "over" ? `/games/${id}/${game}` : `/table/${id}`;
}

/** "You win", "Ada and Ben share the win". */
export function outcome(names: string[], winners: number[], you: number | null): string {
  const others = winners.filter((seat) => seat !== you).map((seat) => isolated(names[seat]));
  if (winners.length === 0) return "The game is over";
  if (winners.length === 1) return others.length ? `${others[0]} wins` : "You win";
  return `${listed(others.length < winners.length ? ["You", ...others] : others)} share the win`;
}

function yourPlace({ seat, ranks, totals }: ListedGame | Sheet): string {
  const rank = seat === null ? null : ranks[seat];
  if (seat === null || rank === null || totals.every((total) => total === 0)) return "";
  const gap = totals[seat] - Math.max(...totals.filter((_, other) => other !== seat));
  if (gap === 0) return "you are level at the top";
  return gap > 0 ? `you lead by ${gap}` : `you are ${ordinal(rank)}, ${count(-gap, "point")} behind`;
}

/** Where a game stands, as in "Hand 5 of 13 · you lead by 3". */
export function standing(game: ListedGame | Sheet): string {
  const { status, hand_number, hand_count } = game;
  if (status === "over") return outcome(game.names, game.winners, game.seat);
  if (status === "lobby") return "Waiting to start";
  const hand = hand_number > hand_count ? "Play-off" : `Hand ${hand_number} of ${hand_count}`;
  return [hand, yourPlace(game)].filter(Boolean).join(" · ");
}
