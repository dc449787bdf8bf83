/** What a match's results come to, in words. */

import type { MatchResult, MatchResults } from "../api/types.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { isolated, LEVEL_NAMES, outcome, score } from "../app/words.ts";
import { PAR } from "./paths.ts";
import { isFinished, someNames, whoHasPlayed } from "./words.ts";

export type Row = Omit<MatchResult, "face" | "late" | "number"> & Partial<MatchResult>;

export const rowName = ({ own, name }: Pick<Row, "own" | "name">): string => own ? say("You") : name;

export function parRow({ par }: MatchResults): Row {
  return { ...par, attempt: PAR, name: LEVEL_NAMES.sharp, own: false, place: null };
}

export const leadersOf = ({ results }: MatchResults): MatchResult[] =>
  results.filter(({ place }) => place === 1);

export function headline(match: MatchResults): string {
  const { results, closed } = match;
  const [first, second] = results.filter(({ place }) => place);
  const leaders = leadersOf(match);
  if (!results.length) return say("The cards are dealt");
  if (!first) {
    return whoHasPlayed(match) || (closed ? say("Nobody finished in time") : say("Nobody has finished yet"));
  }
  if (!second) {
    const points = score(first.total);
    return first.own
      ? sayCount("You have {points} point", "You have {points} points", Math.abs(first.total), { points })
      : say("Only {name} finished in time", { name: isolated(first.name) });
  }
  if (closed && isFinished(match)) {
    return outcome(leaders.map(({ name }) => name), [...leaders.keys()], leaders.findIndex(({ own }) => own));
  }
  if (leaders.length > 1) {
    const names = leaders.filter(({ own }) => !own).map(({ name }) => name);
    if (names.length < leaders.length) names.unshift(sayAs("in a list of winners", "You"));
    return say("{names} share the lead", { names: someNames(names) });
  }
  const count = first.total - second.total;
  return first.own
    ? say("You lead by {count}", { count })
    : say("{name} leads by {count}", { name: isolated(first.name), count });
}

/** The best placed of the others, or Sharp if nobody else has come as far. */
export function rivalIn(match: MatchResults): Row {
  return match.results.find(({ own, place }) => place && !own) ?? parRow(match);
}

export interface Split {
  hand: number;
  rival: Row;
  words: string;
}

/** The hand in which the reader's points and their rival's were furthest apart. */
export function widestSplit(match: MatchResults): Split | undefined {
  const [own, rival] = [match.results.find(({ own }) => own), rivalIn(match)];
  const gaps = own ? rival.points.map((points, at) => Math.abs(points - own.points[at])) : [];
  const at = gaps.indexOf(Math.max(...gaps, 1));
  if (!own || at < 0) return;
  const [name, cards, bid] = [isolated(rival.name), match.sizes[at], own.bids[at]];
  const words = rival.bids[at] === bid
    ? say("You both bid {bid}. {name} took {theirs} and you took {own}", {
      bid,
      name,
      theirs: rival.taken[at],
      own: own.taken[at],
    })
    : sayCount(
      "With {count} card {name} bid {theirs} and you bid {own}",
      "With {count} cards {name} bid {theirs} and you bid {own}",
      cards,
      { name, theirs: rival.bids[at], own: bid },
    );
  return { hand: at + 1, rival, words };
}
