/** What a keeper writes, and how the hands stand once the entries still on this phone are counted. */

import type { HandInfo, PadView, Write } from "../api/types.ts";
import { count, isolated } from "../app/words.ts";

export type Entry = Write["entries"][number];
export type Change = Exclude<Entry, { what: "undo" }>;
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type Unnumbered = WithoutId<Entry>;

/** A number for each of some players, by key. */
export type ByPlayer = Partial<Record<number, number>>;

export interface Hand extends Omit<HandInfo, "bids" | "result"> {
  bids: ByPlayer;
  result: ByPlayer | null;
  /** The players with something in this hand that the server has yet to hear. */
  pending: number[];
}

export function numbered(entry: Unnumbered): Entry {
  return { ...entry, id: crypto.getRandomValues(new Uint32Array(3)).join("-") };
}

export function sum(numbers: ByPlayer): number {
  return Object.values(numbers).reduce<number>((total, each) => total + each!, 0);
}

export const nextBidder = ({ order, bids }: Hand) => order.find((player) => !(player in bids));

export function nameOf({ columns }: Pick<PadView, "columns">, player: number): string {
  return isolated(columns.find(({ key }) => key === player)?.name ?? "Someone");
}

/** The entries that have not been undone. */
export function standing(entries: Entry[]): Change[] {
  const struck = new Set(entries.map((entry) => entry.what === "undo" && entry.strikes));
  return entries.filter((entry): entry is Change => entry.what !== "undo" && !struck.has(entry.id));
}

/** What one Undo takes back, newest first: the latest entry, or all that a correction saved together. */
export function latestStep(entries: Change[]): Change[] {
  const [latest, ...earlier] = [...entries].reverse();
  if (latest?.what !== "result") return latest ? [latest] : [];
  const isCorrection = earlier.some((entry) => entry.what === "result" && entry.hand === latest.hand);
  const rebids = earlier.findIndex((entry) => entry.what !== "bid" || entry.hand !== latest.hand);
  return [latest, ...isCorrection ? earlier.slice(0, rebids) : []];
}

export function inWords(view: PadView, entry: Change): string {
  switch (entry.what) {
    case "bid":
      return `${nameOf(view, entry.player)} bid ${entry.bid}`;
    case "result":
      return `Hand ${entry.hand}’s tricks`;
    case "deals":
      return `${nameOf(view, entry.player)} deals`;
    case "joins":
      return `${isolated(entry.name)} joins`;
    case "leaves":
      return `${nameOf(view, entry.player)} leaves`;
    case "renames":
      return `Renamed ${isolated(entry.name)}`;
    case "shortens":
      return `Ends with hand ${entry.hand}`;
    case "wins-playoff":
      return `${nameOf(view, entry.player)} won the play-off`;
  }
}

/** The tricks, with those of a lone player who is left out worked out from the rest. */
export function completed({ cards, order }: Hand, took: ByPlayer): ByPlayer {
  const [last, ...others] = order.filter((player) => !(player in took));
  const left = cards - sum(took);
  return last === undefined || others.length || left < 0 ? took : { ...took, [last]: left };
}

/** Enough to go on with. The server has the last word, once it hears. */
export function wrongSum({ cards, order }: Pick<Hand, "cards" | "order">, took: ByPlayer): string | null {
  const addsUp = order.every((key) => key in took) ? sum(took) === cards : sum(took) <= cards;
  return addsUp ? null : `That makes ${count(sum(took), "trick")}, but this hand has ${cards}.`;
}

function rewritten(hand: HandInfo, entries: Change[]): Omit<Hand, "pending"> {
  const bids: ByPlayer = {};
  let result: ByPlayer | null = null;
  for (const entry of entries) {
    if (entry.what === "bid" && entry.hand === hand.number) bids[entry.player] = entry.bid;
    if (entry.what === "result" && entry.hand === hand.number) {
      result = Object.fromEntries(entry.took.map(({ player, taken }) => [player, taken]));
    }
  }
  const others = hand.order.slice(0, -1);
  const spare = others.reduce((left, key) => left - (bids[key] ?? Infinity), hand.cards);
  const problem = result && wrongSum(hand, result);
  const scored = result !== null && problem === null;
  return { ...hand, bids, result, scored, problem, barred_bid: hand.hooked && spare >= 0 ? spare : null };
}

export function handsWith(view: Pick<PadView, "hands" | "entries">, waiting: Entry[]): Hand[] {
  const all = [...view.entries, ...waiting];
  const unheard = waiting.map((entry) =>
    entry.what === "undo" ? all.find(({ id }) => id === entry.strikes) : entry
  );
  return view.hands.map((hand) => {
    const pending = unheard.flatMap((entry) => {
      if (entry?.what === "bid" && entry.hand === hand.number) return [entry.player];
      return entry?.what === "result" && entry.hand === hand.number ? hand.order : [];
    });
    return { ...pending.length ? rewritten(hand, standing(all)) : hand, pending };
  });
}
