/** Views as the server really makes them. `deno task test` has tests/support/views.py write them afresh. */

import { ok } from "node:assert";
import type { PadView, Puzzle, TableView } from "../src/api/types.ts";

const views = JSON.parse(Deno.readTextFileSync(new URL("views.json", import.meta.url)));

export function tableView(name: string, changes: Partial<TableView> = {}): TableView {
  ok(name in views, `tests/support/views.py makes no view called “${name}”`);
  return { ...structuredClone(views[name]), ...changes };
}

export function padView(changes: Partial<PadView> = {}, name = "pad"): PadView {
  return { ...structuredClone(views[name]), ...changes };
}

/** A bid to make, where 1 is best, 2 is sound and 0 is a mistake. */
export const puzzle: Puzzle = views.puzzle;

/** What the server told someone with one game in progress, by method and path. */
export const realAnswers: Record<string, object> = views.answers;

/** Seat 0's hand at a table of four, in the middle of play. Seat 1 led each trick, and `winning` says who was ahead. */
export function withTricks(
  tricks: { cards: string[]; winning: number[] }[],
  changes: Partial<TableView> = {},
): TableView {
  const seats = [1, 2, 3, 0];
  const toMove = seats[(tricks.at(-1)?.cards.length ?? 0) % 4];
  return tableView("playing", {
    cards: 7,
    hand: ["AH", "6H", "KC"],
    legal: toMove === 0 ? ["AH", "6H"] : [],
    to_move: toMove,
    waiting_for: [toMove],
    plays: tricks.flatMap(({ cards }) => cards),
    tricks: tricks.map(({ cards, winning }) => ({
      seats: seats.slice(0, cards.length),
      cards,
      winning,
      winner: winning[3] ?? null,
    })),
    ...changes,
  });
}
