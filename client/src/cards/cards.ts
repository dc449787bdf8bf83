/** A card is its rank and then its suit, as in "TD". */

const RANKS = "23456789TJQKA";
const SUIT_NAMES: Record<string, string> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANK_NAMES: Record<string, string> = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };

export const rankOf = (card: string): string => card[0];
export const suitOf = (card: string): string => card[1];
export const suitName = (suit: string): string => SUIT_NAMES[suit];

/** What the corner of the card shows. */
export const indexOf = (card: string): string => rankOf(card).replace("T", "10");

export function cardName(card: string): string {
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${suitName(suitOf(card))}`;
}

const isRed = (suit: string): boolean => "DH".includes(suit);

/** Trumps first, then colours alternating as far as the suits held allow. */
function suitOrder(held: string[], trump: string | null): string[] {
  const black = held.filter((suit) => !isRed(suit));
  const red = held.filter(isRed);
  const redFirst = trump && held.includes(trump) ? isRed(trump) : red.length > black.length;
  const [first, second] = redFirst ? [red, black] : [black, red];
  first.sort((a, b) => Number(b === trump) - Number(a === trump));
  return [first[0], second[0], first[1], second[1]];
}

/** The cards as a player would hold them, each suit from high to low. */
export function sortHand(cards: string[], trump: string | null): string[] {
  const order = suitOrder([..."SHCD"].filter((suit) => cards.some((card) => suitOf(card) === suit)), trump);
  const place = (card: string) => order.indexOf(suitOf(card)) * RANKS.length - RANKS.indexOf(rankOf(card));
  return [...cards].sort((a, b) => place(a) - place(b));
}
