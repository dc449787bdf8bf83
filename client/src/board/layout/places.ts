/** What a layout is made of. Lengths are in ems of the seats' text, and Seat.css keeps to the sizes here. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How a plate is set out: a large face beside or above the words, or a small one, with the card in the middle if split. */
export type Shape = "row" | "column" | "lines" | "split";

export interface Plate extends Box {
  shape: Shape;
}

/** Where a seat is drawn, and where its card lands. */
export interface Place {
  plate?: Plate;
  card?: Box;
  /** A panel that holds both. */
  tile?: Box;
}

export interface Space {
  width: number;
  height: number;
  seats: number;
  /** What the bottom seat needs here. A player's own plate is beside their hand, and on their turn they have no card out. */
  bottom: "plate" | "card" | "nothing";
  /** The height of the line for a total, or 0 if there is none. */
  totalLine: number;
  /** Whether a plate with a large face has room for the cards held and the tricks won. */
  backs: boolean;
  /** In the longest name. */
  letters: number;
  largestCard: number;
}

export interface Arrangement {
  cardWidth: number;
  /** Clockwise from the bottom seat. */
  places: Place[];
  /** Where the deck lies, if there is a middle. */
  deck?: Box;
}

export const CARD_HEIGHT = 1.4;
export const GAP = 0.5;
export const NAME_LINE = 1.2;
/** How far the cards held stand above a face. */
const FAN = 1.1;
const LETTER = 0.52;
/** A name longer than this may be cut for the sake of larger cards. */
const MOST_LETTERS = 12;

export const LEAST_WIDTH: Record<Shape, number> = { row: 11, column: 5.4, lines: 6.2, split: 5.4 };

export function plateHeight(shape: Shape, { totalLine, backs }: Space): number {
  const fan = backs ? FAN : 0;
  if (shape === "row") return 2.9 + fan;
  return (shape === "column" ? 8.1 + fan : 2.95) + totalLine;
}

export const nameWidth = ({ letters }: Space): number => Math.min(letters, MOST_LETTERS) * LETTER;

/** How much of a plate's width is left for the name. */
export function spaceForName({ shape, width }: Plate, { totalLine, backs }: Space): number {
  return width - { row: backs ? 4.5 : totalLine ? 6.2 : 3.2, column: 0, lines: 1.9, split: 1.9 }[shape];
}

export function centred(x: number, y: number, width: number, height = width * CARD_HEIGHT): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const clamp = (low: number, value: number, high: number): number =>
  Math.max(low, Math.min(value, high));

const ROUNDING = 0.01;

export function overlap(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > ROUNDING && down > ROUNDING;
}

export function isInside({ x, y, width, height }: Box, space: Pick<Space, "width" | "height">): boolean {
  return Math.min(x, y, space.width - x - width, space.height - y - height) > -ROUNDING;
}

/** The style that puts an element there. */
export const at = ({ x, y, width, height }: Box) => ({
  left: `${x}em`,
  top: `${y}em`,
  width: `${width}em`,
  height: `${height}em`,
});
