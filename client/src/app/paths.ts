/** The addresses by which one part of the product leads to another. */

import type { ListedGame, Sheet } from "../api/types.ts";

export const tablePath = (id: string): string => `/table/${id}`;

export function padPath(id: string, { game, hand }: { game?: number; hand?: number } = {}): string {
  const query = [game && `game=${game}`, hand && `hand=${hand}`].filter(Boolean).join("&");
  return query ? `/pad/${id}?${query}` : `/pad/${id}`;
}

export const roomPath = (form: "table" | "pad", id: string): string => `/${form}/${id}`;

export const joinPath = (invite: string): string => `/join/${invite}`;

/** A game's table or pad while the reader can play on there, and otherwise its sheet. */
export function gamePath(
  { id, game, kind, status, seated }: ListedGame | Sheet & { seated?: boolean },
): string {
  if (status === "over" || seated === false) return sheetPath(id, game);
  return kind === "pad" ? padPath(id) : tablePath(id);
}

export const sheetPath = (id: string, game: number): string => `/games/${id}/${game}`;

export const reportPath = (id: string, game: number): string => `/report/${id}/${game}`;

export const reviewPath = (id: string, game: number, hand: number): string => `/review/${id}/${game}/${hand}`;
