/** Who is at a friends' table, and the words for it. */
import type { SeatInfo, TableView } from "../api/types.ts";
import { isolated } from "../app/words.ts";
import type { Send } from "../table/commands.ts";

export interface FriendsProps {
  view: TableView;
  send: Send;
}

export interface Sitter extends SeatInfo {
  seat: number;
  name: string;
}

export function sitters({ seats, names }: TableView): Sitter[] {
  return seats.map((info, seat) => ({ ...info, seat, name: names[seat] }));
}

export const people = (view: TableView): Sitter[] => sitters(view).filter(({ who }) => who === "person");

/** A seat's name, for use in a sentence. */
export const nameAt = (view: TableView, seat: number | null): string => isolated(view.names[seat!]);

/** The seats that a watcher may ask for: a computer's, or one whose player is away. */
export function seatsToAskFor(view: TableView): Sitter[] {
  return sitters(view).filter(({ who, away, heir }) => !heir && (away || who === "computer"));
}

export function sameName(typed: string, name: string): boolean {
  return typed.trim().localeCompare(name, undefined, { sensitivity: "base" }) === 0;
}

export const inHand = ({ phase }: TableView): boolean => phase === "bidding" || phase === "playing";
