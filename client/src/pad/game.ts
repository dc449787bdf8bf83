/** A game as it stands once the entries still on this phone are counted. The rules come with the view, as data. */

import type { Cell, ColumnInfo, HandInfo, PadGameView } from "../api/types.ts";
import { afterUndos, type Entry, scoresIn, type Writing } from "./entries.ts";
import { barredBid, type Hand, marked, problemWith, withLoneMiss, without } from "./hand.ts";

export interface Game extends Omit<PadGameView, "hands" | "lines" | "entries"> {
  hands: Hand[];
  /** By hand and column. */
  cells: (Cell | null)[][];
  /** The first hand without a score, if there is one. */
  current?: Hand;
  /** What an undo would strike out. */
  latest?: Writing;
}

function handWith(info: HandInfo, entries: Entry[], unheard: Entry[]): Hand {
  const own = (entries: Entry[]) => entries.flatMap(scoresIn).filter(({ hand }) => hand === info.number);
  const pending = own(unheard).flatMap((entry) => entry.what === "result" ? info.order : [entry.player]);
  if (!pending.length) return { ...info, pending };
  const written = own(entries).reduce(marked, { ...info, ...info.before_entries, pending });
  const hand = { ...written, bids: info.sitting_out.reduce(without, written.bids) };
  const problem = hand.result && problemWith(hand, hand.result);
  return { ...hand, problem, scored: hand.result !== null && !problem, barred_bid: barredBid(hand) };
}

function cellFor(hand: Hand, points: number[][], player: number, before: number): Cell | null {
  const adjustments = hand.adjustments[player] ?? [];
  const dealtIn = hand.order.includes(player);
  if (!dealtIn && !adjustments.length) return null;
  const bid = hand.bids[player] ?? null;
  const taken = (hand.result && withLoneMiss(hand, hand.result)[player]) ?? null;
  const anyMiss = bid ? 0 : 1;
  const scored = hand.scored && dealtIn ? points[bid!][taken ?? anyMiss] : 0;
  const gained = adjustments.reduce((total, each) => total + each.points, scored);
  return { bid, taken, adjustments, points: gained, total: before + gained };
}

/** In the end only those who have played, and have not left, take a place. */
function takingPlaces(columns: ColumnInfo[], hands: Hand[], current?: Hand): ColumnInfo[] {
  if (current) return columns.filter(({ key }) => [...current.order, ...current.sitting_out].includes(key));
  const staying = columns.filter(({ leaves }) => leaves === null);
  const played = staying.filter(({ key }) => hands.some(({ order }) => order.includes(key)));
  return played.length ? played : staying;
}

function placed(columns: ColumnInfo[], hands: Hand[], current?: Hand): Pick<Game, "columns" | "winners"> {
  const rivals = takingPlaces(columns, hands, current);
  const ranks = columns.map((column) =>
    rivals.includes(column) ? 1 + rivals.filter(({ total }) => total > column.total).length : null
  );
  return {
    columns: columns.map((column, place) => ({ ...column, rank: ranks[place] })),
    winners: current ? [] : [...ranks.keys()].filter((place) => ranks[place] === 1),
  };
}

export function withUnsent(game: PadGameView, waiting: Entry[]): Game {
  const { entries, latest } = afterUndos(game, waiting);
  const undone = game.entries.filter((entry) => !entries.includes(entry));
  const added = entries.filter((entry) => !game.entries.includes(entry));
  const hands = game.hands.map((info) => handWith(info, entries, [...undone, ...added]));
  const current = hands.find(({ scored }) => !scored);
  const columns = game.columns.map((column) => ({ ...column, total: column.starting_score }));
  const cells = hands.map((hand) =>
    columns.map((column) => {
      const cell = cellFor(hand, game.points[hand.points_table], column.key, column.total);
      if (cell) column.total = cell.total;
      return cell;
    })
  );
  // Only the server knows of a play-off, so its places stand unless something has been scored since.
  const places = hands.some(({ pending }) => pending.length) ? placed(columns, hands, current) : {};
  return { ...game, hands, cells, current, latest, ...places };
}

/** The number of the first hand with no bid in it or after it. That is past the end, once the last has begun. */
export function firstUnbegun({ hands }: Game): number {
  return (hands.findLast(({ bids }) => Object.keys(bids).length)?.number ?? 0) + 1;
}
