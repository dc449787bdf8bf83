import type { Move, TableView } from "../api/types.ts";
import { cardName } from "../cards/cards.ts";

/** Estimates are rounded, but never to a certainty that they did not reach. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

/** "the queen of hearts". */
export const theCard = (card: string): string => `the ${cardName(card).toLowerCase()}`;

/** "Bid 2", "Play the queen of hearts". */
export function command(move: Move): string {
  return typeof move === "number" ? `Bid ${move}` : `Play ${theCard(move)}`;
}

export const reviewPath = (id: string, game: number, hand: number): string => `/review/${id}/${game}/${hand}`;

/** Among friends a review opens over the table, as leaving it would count as being away. */
export function reviewPathAt({ id, game, kind }: TableView, hand: number): string {
  return kind === "friends" ? `/table/${id}?game=${game}&review=${hand}` : reviewPath(id, game, hand);
}
