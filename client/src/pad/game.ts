/** A game as it stands once the entries still on this phone are counted. The rules come with the view, as data. */

import type { Cell, ColumnInfo, HandInfo, PadGameView } from "../api/types.ts";
import { afterUndos, type Entry, scoresIn, type Writing } from "./entries.ts";
import { barredBid, type Hand, marked, problemWith, withDoubling, withLoneMiss, without } from "./hand.ts";

export interface Game extends Omit<PadGameView, "hands" | "lines" | "entries"> {
  hands: Hand[];
  /** By hand and column. */
  cells: (Cell | null)[][];
  /** The first hand without a score, if there is one. */
  current?: Hand;
  /** What an undo would strike out. */
  latest?: Writing;
}

/** The view that a phone kept from an earlier release may lack these. */
const UNMARKED = { anyway: false, turned: null, wagers: [] };

function handWith(info: HandInfo, rules: Game["rules"], entries: Entry[], unheard: Entry[]): Hand {
  const own = (entries: Entry[]) => entries.flatMap(scoresIn).filter(({ hand }) => hand === info.number);
  const pending = own(unheard).flatMap((entry) => "player" in entry ? [entry.player] : info.order);
  const heard = { ...UNMARKED, ...info, pending };
  if (!pending.length) return heard;
  const written = own(entries).reduce(marked, { ...heard, ...info.before_entries });
  const hand = withDoubling({ ...written, bids: info.sitting_out.reduce(without, written.bids) }, rules);
  const problem = hand.result && problemWith(hand, hand.result, hand.anyway);
  return { ...hand, problem, scored: hand.result !== null && !problem, barred_bid: barredBid(hand) };
}

/** A run is of the bids made in a row, or below zero of those missed. Gives the new run, and its points. */
function runAfter(rules: Game["rules"], before: number, made: boolean): [number, number] {
  const run = made ? Math.max(before, 0) + 1 : Math.min(before, 0) - 1;
  if (Math.abs(run) !== rules.streak) return [run, 0];
  return [0, made ? rules.streak_bonus! : 0 - rules.streak_penalty!];
}

/** A player's cell in each hand, and their total. */
function tallied({ rules, points }: PadGameView, hands: Hand[], { key: player, starting_score }: ColumnInfo) {
  let [total, run] = [starting_score, 0];
  const cells = hands.map((hand): Cell | null => {
    const adjustments = hand.adjustments[player] ?? [];
    const dealtIn = hand.order.includes(player);
    if (!dealtIn && !adjustments.length) return null;
    const bid = hand.bids[player] ?? null;
    const taken = (hand.result && withLoneMiss(hand, hand.result)[player]) ?? null;
    const wager = dealtIn && hand.wagers.includes(player);
    let [scored, streak] = [0, 0];
    if (hand.scored && dealtIn) {
      const anyMiss = bid ? 0 : 1;
      scored = points[hand.points_table][bid!][taken ?? anyMiss] * (hand.doubled ? 2 : 1) * (wager ? 2 : 1);
      if (hand.cards > 1) [run, streak] = runAfter(rules, run, taken === bid);
    }
    const gained = adjustments.reduce((sum, each) => sum + each.points, scored + streak);
    total += gained;
    return { bid, taken, adjustments, points: gained, total, streak, wager };
  });
  return { cells, total };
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
  const hands = game.hands.map((info) => handWith(info, game.rules, entries, [...undone, ...added]));
  const current = hands.find(({ scored }) => !scored);
  const tallies = game.columns.map((column) => tallied(game, hands, column));
  const columns = game.columns.map((column, place) => ({ ...column, total: tallies[place].total }));
  const cells = hands.map((_, index) => tallies.map(({ cells }) => cells[index]));
  // Only the server knows of a play-off, so its places stand unless something has been scored since.
  const places = hands.some(({ pending }) => pending.length) ? placed(columns, hands, current) : {};
  return { ...game, hands, cells, current, latest, ...places };
}

/** The number of the first hand with no bid in it or after it. That is past the end, once the last has begun. */
export function firstUnbegun({ hands }: Game): number {
  return (hands.findLast(({ bids }) => Object.keys(bids).length)?.number ?? 0) + 1;
}
