/** Who is at a friends' table. */
import type { Send } from "../api/commands.ts";
import type { SeatInfo, TableView } from "../api/types.ts";
import { isolated, listed } from "../app/words.ts";

export interface FriendsProps {
  view: TableView;
  send: Send<TableView>;
}

export interface Occupant extends SeatInfo {
  seat: number;
  name: string;
}

export function occupants({ seats, names }: TableView): Occupant[] {
  return seats.map((info, seat) => ({ ...info, seat, name: names[seat] }));
}

export const people = (view: TableView): Occupant[] => occupants(view).filter(({ who }) => who === "person");

/** The people whose move it is, or between hands those present who are not ready for the next. */
export function awaited(view: TableView): Occupant[] {
  const isAwaited = ({ seat, ready, away }: Occupant) =>
    view.phase === "scored" ? !ready && !away : view.waiting_for.includes(seat);
  return people(view).filter((person) => !person.minded && isAwaited(person));
}

export const seatsToAskFor = (view: TableView): Occupant[] =>
  occupants(view).filter(({ seat, who }) => view.may_ask_for.includes(seat) && who !== "open");

/** Whether the viewer has no seat yet, but one for the next hand or game. */
export const isPromised = ({ asked_for, seats }: TableView): boolean =>
  asked_for !== null && seats[asked_for].heir !== null;

/** A seat's name, for use in a sentence. */
export const nameAt = (view: TableView, seat: number | null): string => isolated(view.names[seat!]);

export const namesOf = (some: Occupant[]): string => listed(some.map(({ name }) => isolated(name)));

export function sameName(typed: string, name: string): boolean {
  return typed.trim().localeCompare(name, undefined, { sensitivity: "base" }) === 0;
}

export const inHand = ({ phase }: TableView): boolean => phase === "bidding" || phase === "playing";

export const underway = ({ phase }: TableView): boolean => phase !== "lobby" && phase !== "over";
