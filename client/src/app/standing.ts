import type { ListedGame, Sheet } from "../api/types.ts";
import { say, sayAs, sayCount } from "./messages.ts";
import { dotted, handOf, inPoints, isolated, ordinal, outcome, score } from "./words.ts";

type Game = ListedGame | Sheet;

/** The seat that the reader can call their own. Someone who left, or came for the last few hands, has none. */
export function yourSeat(game: Game): number | null {
  if (game.status !== "over") return "seated" in game && !game.seated ? null : game.seat;
  return !game.among_friends || game.played_most ? game.seat : null;
}

function yourPlace({ ranks, totals }: Game, seat: number): string {
  const gap = totals[seat] - Math.max(...totals.filter((_, other) => other !== seat));
  if (gap === 0) return say("you are level at the top");
  if (gap > 0) return say("you lead by {gap}", { gap });
  return sayCount("you are {place}, {count} point behind", "you are {place}, {count} points behind", -gap, {
    place: ordinal(ranks[seat]!),
  });
}

function leader({ names, ranks }: Game): string {
  const [first, ...level] = [...ranks.keys()].filter((column) => ranks[column] === 1);
  return level.length
    ? sayCount("{count} level at the top", "{count} level at the top", level.length + 1)
    : sayAs("has the most points", "{name} leads", { name: isolated(names[first]) });
}

function result({ names, ranks, totals, winners }: Game, seat: number | null): string {
  const verdict = outcome(names, winners, seat);
  if (seat === null || !winners.length) return verdict;
  const total = score(totals[seat]);
  if (!winners.includes(seat)) {
    return dotted(verdict, say("you came {place} with {total}", { place: ordinal(ranks[seat]!), total }));
  }
  return winners.length === 1
    ? say("You win with {total}", { total })
    : dotted(verdict, say("{total} each", { total }));
}

/** Where a game stands, as in "Hand 5 of 13 · you lead by 3". */
export function standing(game: Game): string {
  const { status, hand_number: hand, hand_count: hands } = game;
  const seat = yourSeat(game);
  // In a match, one's place among the computers is beside the point.
  if (game.kind === "match") {
    return dotted(say("A match"), status === "over" ? inPoints(game.totals[seat!]) : handOf(hand, hands));
  }
  if (status === "over") return result(game, seat);
  if (status === "lobby") return say("Your table is waiting to start");
  const scored = game.totals.some((total) => total !== 0);
  return dotted(
    handOf(hand, hands),
    scored && (seat === null ? leader(game) : yourPlace(game, seat)),
  );
}
