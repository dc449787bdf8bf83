const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const lists = new Intl.ListFormat("en-GB");

export function ordinal(rank: number): string {
  return `${rank}${suffixes[ordinals.select(rank)]}`;
}

/** "1 trick", "3 tricks". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "Ada, Ben and Cleo". */
export function listed(items: string[]): string {
  return lists.format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A score, with a real minus sign. */
export function score(points: number): string {
  return String(points).replace("-", "−");
}

/** A change of score: "+12", "0", "−2". */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : score(points);
}

export function howItWent(bid: number, taken: number): string {
  return `You bid ${bid} and ${bid === taken ? "made it" : `took ${taken}`}`;
}

/** Fences a name off, so that one written right to left cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
