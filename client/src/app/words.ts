/** Words and figures that many screens share. */

import type { Level } from "../api/types.ts";
import { language, locale } from "./language.ts";
import { say, sayAs, sayCount } from "./messages.ts";

const ordinals = new Intl.PluralRules(language, { type: "ordinal" });
// With no comma before "and", as in the server's lists.
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);
const oneDecimal = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const times = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

export const LEVEL_NAMES: Record<Level, string> = {
  gentle: sayAs("level", "Gentle"),
  easy: sayAs("level", "Easy"),
  steady: sayAs("level", "Steady"),
  normal: sayAs("level", "Normal"),
  keen: sayAs("level", "Keen"),
  tough: sayAs("level", "Tough"),
  sharp: sayAs("level", "Sharp"),
};

/** By seat, with null for a person. */
export function againstLevels(levels: (Level | null)[]): string {
  const met = new Set(levels.flatMap((level) => level ? LEVEL_NAMES[level] : []));
  return say("Against {level}", { level: listed([...met]) });
}

export function ordinal(rank: number): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = {
    one: sayAs("ordinal", "{rank}st", { rank }),
    two: sayAs("ordinal", "{rank}nd", { rank }),
    few: sayAs("ordinal", "{rank}rd", { rank }),
  };
  return forms[ordinals.select(rank)] ?? sayAs("ordinal", "{rank}th", { rank });
}

/** "Ada, Ben and Cleo". */
export function listed(items: string[]): string {
  return lists.format(items);
}

/** Phrases that each stand alone, on one line: "Hand 5 of 13 · You lead by 3". */
export function dotted(...phrases: (string | false | null | undefined)[]): string {
  return phrases.filter(Boolean).join(" · ");
}

/** A score, with a real minus sign. */
export function score(points: number): string {
  return String(points).replace("-", "−");
}

/** "1 point", "−4 points". */
export function inPoints(points: number): string {
  return sayCount("{points} point", "{points} points", Math.abs(points), { points: score(points) });
}

/** A change of score: "+12", "0", "−2". */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : score(points);
}

/** An average: "7.5". */
export function average(points: number): string {
  return oneDecimal.format(points).replace("-", "−");
}

/** "62%", or a dash if there is nothing to take a share of. */
export function share(part: number, whole: number): string {
  return whole ? say("{percent}%", { percent: Math.round(100 * part / whole) }) : "–";
}

/** "28 Mar 2027, 19:30". */
export function dateAndTime(seconds: number): string {
  return times.format(seconds * 1000);
}

/** Fences a name off, so that one written right to left cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function handOf(hand: number, hands: number): string {
  return hand > hands ? say("Play-off") : say("Hand {hand} of {hands}", { hand, hands });
}

export function takenOfBid(taken: number, bid: number): string {
  return taken > bid
    ? sayAs("more tricks won than bid", "{taken}, not {bid}", { taken, bid })
    : sayAs("tricks won, of those bid", "{taken} of {bid}", { taken, bid });
}

/** What a player is after, in a word or two. */
export function aim(bid: number, taken: number, own: boolean): string {
  if (taken > bid) return sayCount("{count} over", "{count} over", taken - bid);
  if (bid === 0) return own ? sayAs("you", "want none") : say("wants none");
  if (taken === bid) return say("enough");
  const count = bid - taken;
  return own ? sayAs("you", "need {count}", { count }) : say("needs {count}", { count });
}

export function howItWent(bid: number, taken: number): string {
  return bid === taken
    ? say("You bid {bid} and made it", { bid })
    : say("You bid {bid} and took {taken}", { bid, taken });
}

/** "You win", "Ada and Ben share the win". */
export function outcome(names: string[], winners: number[], you: number | null): string {
  const others = winners.filter((seat) => seat !== you).map((seat) => isolated(names[seat]));
  if (winners.length === 0) return say("The game is over");
  if (winners.length === 1) return others.length ? say("{name} wins", { name: others[0] }) : say("You win");
  const sharers = others.length < winners.length ? [sayAs("in a list of winners", "You"), ...others] : others;
  return say("{names} share the win", { names: listed(sharers) });
}
