/** What the table draws: a view as it stood at one moment of playback, with nothing given away early. */

import type { FaceName, Level, Move, TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { sortHand } from "../cards/cards.ts";
import type { Moment } from "./playback.ts";

export interface Play {
  seat: number;
  card: string;
}

interface Trick {
  plays: Play[];
  /** The seat whose card is best so far. */
  winning: number | null;
  winner: number | null;
}

export interface Player {
  seat: number;
  /** "You" for the viewer. */
  name: string;
  /** Null for a person. */
  level: Level | null;
  face: FaceName | null;
  total: number;
  bid: number | null;
  /** Has bid, but the bid is not yet shown. */
  sealed: boolean;
  taken: number;
  held: number;
  /** The card they hold in a blind deal. */
  blindCard: string | null;
  dealer: boolean;
  toMove: boolean;
  /** Not in this play-off. */
  out: boolean;
}

export interface Scene {
  /** The whole view, which may be some cards ahead of the scene. */
  view: TableView;
  /** Differs from deal to deal. */
  deal: string;
  phase: TableView["phase"];
  players: Player[];
  /** The seat at the bottom of the screen: the viewer's own, if they have one. */
  bottom: number;
  /** The card that each seat has cut, while that is on the table. Nothing of the deal shows until it has gone. */
  cut: string[];
  trick: Trick | null;
  sweeping: boolean;
  lastTrick: Trick | null;
  /** Sorted, as is what is left of it in `hand`. */
  dealt: string[];
  hand: string[];
  /** The viewer holds a card that they may not see. */
  faceDown: boolean;
  /** Empty until the screen has caught up with the view. */
  legal: Move[];
}

function tricksShown({ view, played }: Moment): Trick[] {
  const size = view.dealt_in.length;
  return view.tricks.slice(0, Math.ceil(played / size)).map(({ seats, cards, winning, winner }, index) => {
    const plays = cards.slice(0, played - index * size).map((card, place) => ({ card, seat: seats[place] }));
    return {
      plays,
      winning: winning.slice(0, plays.length).at(-1) ?? null,
      winner: plays.length === size ? winner : null,
    };
  });
}

export function cardsPlayedBy(view: TableView, seat: number | null): string[] {
  return view.tricks.flatMap(({ seats, cards }) => cards.filter((_, place) => seats[place] === seat));
}

function blindCard(view: TableView, seat: number): string | null {
  if (!view.blind || seat === view.seat || !view.dealt_in.includes(view.seat ?? -1)) return null;
  return view.shown[seat] ?? cardsPlayedBy(view, seat)[0] ?? null;
}

function beforeTheDeal(view: TableView): TableView {
  const noBids = { bids: view.bids.map(() => null), has_bid: view.bids.map(() => false) };
  return { ...view, ...noBids, hand: [], legal: [], waiting_for: [], blind: false };
}

export function sceneOf(moment: Moment): Scene {
  const view = moment.cutting ? beforeTheDeal(moment.view) : moment.view;
  const tricks = tricksShown(moment);
  const plays = tricks.flatMap((trick) => trick.plays);
  const gathered = moment.trick === "swept" ? tricks : tricks.slice(0, -1);
  const trick = tricks[gathered.length] ?? null;
  const caughtUp = moment.played === view.plays.length && (trick?.winner ?? null) === null;
  const unscored = caughtUp || view.playoff ? null : view.points;

  const levels = computerLevels(view);
  const players = view.names.map((name, seat): Player => {
    const out = !view.dealt_in.includes(seat);
    const held = out ? 0 : view.cards - plays.filter((play) => play.seat === seat).length;
    return {
      seat,
      name: seat === view.seat ? say("You") : name,
      level: levels[seat],
      face: view.seats[seat].face,
      total: view.totals[seat] - (unscored?.[seat] ?? 0),
      bid: view.bids[seat],
      sealed: view.has_bid[seat] && view.bids[seat] === null,
      taken: gathered.filter(({ winner }) => winner === seat).length,
      held,
      blindCard: held ? blindCard(view, seat) : null,
      dealer: seat === view.dealer,
      toMove: caughtUp && view.waiting_for.includes(seat),
      out,
    };
  });

  const dealt = view.blind ? [] : sortHand([...view.hand, ...cardsPlayedBy(view, view.seat)], view.trump);
  return {
    view,
    deal: `${view.game}/${view.hand_number}`,
    phase: caughtUp ? view.phase : "playing",
    players,
    bottom: view.seat ?? 0,
    cut: moment.cutting ? view.cut.map(({ rank, suit }) => rank + suit) : [],
    trick,
    sweeping: moment.trick === "sweeping",
    lastTrick: gathered.at(-1) ?? null,
    dealt,
    hand: dealt.filter((card) => !plays.some((play) => play.card === card)),
    faceDown: view.blind && view.seat !== null && players[view.seat].held > 0,
    legal: caughtUp ? view.legal : [],
  };
}

/** By seat. Someone whose seat a computer is only minding keeps their own face. */
export function computerLevels({ seats }: TableView): (Level | null)[] {
  return seats.map(({ who, level }) => who === "computer" ? level : null);
}

export const isFinished = ({ phase }: Scene): boolean => phase === "scored" || phase === "over";

/** A game of one hand, like the Daily Deal, has no running totals to show. */
export function isLoneHand({ hand_count, playoff }: TableView): boolean {
  return hand_count === 1 && !playoff;
}

/** In the Daily Deal, practice, the guided hand and a match, beating the computers is beside the point. */
export const hasWinner = ({ whole_game, match }: TableView): boolean => whole_game && !match;
