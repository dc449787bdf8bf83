/** Tries each way of seating the table in the space that there is, and takes the one with the largest cards. */

import { range } from "../../app/range.ts";
import { type Arrangement, nameWidth, type Space, spaceForName } from "./places.ts";
import { ring } from "./ring.ts";
import { tiles } from "./tiles.ts";

export interface Needs extends Pick<Space, "seats" | "bottom" | "letters"> {
  /** In pixels, as is `text`, the usual size of the seats' text on this screen. */
  width: number;
  height: number;
  text: number;
  /** How many times larger the reader would like that text. */
  larger: number;
  /** A game of one hand has none. */
  hasTotals: boolean;
  /** False while only bids lie in the cards' places. */
  cardsOut: boolean;
  /** The plan on the screen now, if changing it would be a surprise. */
  current?: string;
}

export interface Layout extends Arrangement {
  plan: string;
  /** Pixels to the em. */
  em: number;
  totals: boolean;
  backs: boolean;
  /** How much of the longest name shows, from 0 to 1. */
  legible: number;
}

const MOST_WITH_TOTALS = 7;
/** In square ems for each seat: with this much, a crowd has its totals too. */
const ROOMY = 110;
/** In pixels. Text shrinks to `small` to keep cards readable, and to `smallest` to fit at all. */
const TEXT = { small: 11, smallest: 9 };
const READABLE_CARD = 34;
/** By the number of seats: a ring looks like a table, which is worth somewhat smaller cards. */
const RING_WORTH: Record<number, number> = { 2: 1.35, 3: 1.35, 4: 1.35, 5: 1.3, 6: 1.15, 7: 1.15 };
/** In ems of card: it decides between layouts that have no room for cards at all. */
const PLATE_WORTH = 0.3;
/** Cards in the others' hands are worth somewhat smaller ones in the trick, if those stay this many ems wide. */
const BACKS = { worth: 1.18, leastCard: 3.4 };
const CURRENT_WORTH = 1.5;
/** A long name is set smaller before it is cut, so it survives losing some of its room. */
const NAME_KEPT = 0.85;

/** The usual layout leaves some room unused, which is where larger text can go. */
const USUAL = { largestCard: 7.5, fill: 0.92 };
const FULLEST = { largestCard: 10, fill: 1 };

type Attempt = [plan: string, found: Arrangement | null];

function arrangements(space: Space, fill: number): Attempt[] {
  const sides = space.seats === 2 ? [0] : [1, 2].filter((down) => 2 * down < space.seats);
  const rings = (wide: boolean) =>
    (space.seats in RING_WORTH ? sides : [])
      .map((down): Attempt => [`ring ${down} ${wide}`, ring(space, { down, wide })]);
  const grids = (upright: boolean) =>
    range(1, space.seats)
      .map((columns): Attempt => [`tiles ${columns} ${upright}`, tiles(space, { columns, upright }, fill)]);
  return [...rings(false), ...grids(false), ...rings(true), ...grids(true)];
}

function legibility({ places }: Arrangement, space: Space): number {
  const narrowest = Math.min(...places.map(({ plate }) => plate ? spaceForName(plate, space) : Infinity));
  return Math.min(1, narrowest / nameWidth(space));
}

function suitsBacks({ cardWidth, places }: Arrangement): boolean {
  const shapes = places.flatMap(({ plate }) => plate?.shape ?? []);
  return cardWidth >= BACKS.leastCard && shapes.every((shape) => shape === "row" || shape === "column");
}

function worth({ cardWidth, legible, deck, places, plan, backs }: Layout, current?: string): number {
  const liked = (deck ? RING_WORTH[places.length] : 1) * (plan === current ? CURRENT_WORTH : 1);
  return (cardWidth + PLATE_WORTH) * Math.sqrt(legible) * liked * (backs ? BACKS.worth : 1);
}

/** The layouts that fit with text of `em` pixels, the best first. */
function layouts(needs: Needs, em: number, { largestCard, fill }: typeof USUAL): Layout[] {
  const { width, height, text, seats, hasTotals, current } = needs;
  const totals = hasTotals && (seats <= MOST_WITH_TOTALS || width * height / text ** 2 / seats > ROOMY);
  const room = {
    ...needs,
    width: width / em,
    height: height / em,
    largestCard: largestCard * text / em,
    // Totals matter least, so they do not grow with the rest.
    totalLine: totals ? 1.15 * Math.min(1, text / em) : 0,
  };
  const fitting = (space: Space): Layout[] =>
    arrangements(space, fill).flatMap(([plan, found]) =>
      found ? [{ ...found, plan, em, totals, backs: space.backs, legible: legibility(found, space) }] : []
    );
  return [...fitting({ ...room, backs: false }), ...fitting({ ...room, backs: true }).filter(suitsBacks)]
    .sort((a, b) => worth(b, current) - worth(a, current));
}

export const cardPixels = ({ cardWidth, em }: Layout): number => cardWidth * em;

function usualLayout(needs: Needs): Layout | undefined {
  for (let em = needs.text; em >= TEXT.smallest; em -= 0.5) {
    const [best] = layouts(needs, em, USUAL);
    if (best && (!needs.cardsOut || cardPixels(best) >= READABLE_CARD || em <= TEXT.small)) return best;
  }
}

/** Text grows as far as it can without making a card smaller, or cutting a name. Undefined if there is no room at all. */
export function layOut(needs: Needs): Layout | undefined {
  const usual = usualLayout(needs);
  if (!usual || needs.larger <= 1) return usual;
  const leastCard = needs.cardsOut ? cardPixels(usual) : 0;
  const isNoWorse = (layout: Layout) =>
    cardPixels(layout) >= leastCard && layout.legible >= NAME_KEPT * usual.legible;
  for (let em = needs.text * needs.larger; em > usual.em; em -= 0.5) {
    const larger = layouts(needs, em, FULLEST).find(isNoWorse);
    if (larger) return larger;
  }
  return usual;
}

/** Whether everything but the bottom seat's empty place lies within so many pixels of the top. */
export function endsAbove({ places, em }: Layout, height: number): boolean {
  const boxes = places.slice(1).flatMap(({ tile, plate, card }) => [tile, plate, card]);
  return !places[0].tile && boxes.every((box) => !box || (box.y + box.height) * em <= height);
}
