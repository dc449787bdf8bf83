import type { PadGameView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, isolated, signed } from "../app/words.ts";
import { suitName } from "../cards/cards.ts";
import type { Entry, Score } from "./entries.ts";
import { type Hand, leftOut, nextBidder, sum, tricksSoFar, withLoneMiss } from "./hand.ts";

type Named = Pick<PadGameView, "columns">;

export function nameOf({ columns }: Named, player: number): string {
  const name = columns.find(({ key }) => key === player)?.name;
  return name ? isolated(name) : say("Player {number}", { number: player + 1 });
}

export const cardCount = (cards: number) => sayCount("{count} card", "{count} cards", cards);

export function bidsSoFar(hand: Hand): string {
  const { cards } = hand;
  const bid = sum(hand.bids);
  if (nextBidder(hand) !== undefined) {
    return sayCount("{bid} bid so far, for {count} trick", "{bid} bid so far, for {count} tricks", cards, {
      bid,
    });
  }
  if (bid === cards) return say("The bids add up to the tricks");
  return bid > cards
    ? sayCount("{count} trick too many is bid", "{count} tricks too many are bid", bid - cards)
    : sayCount("{count} trick is not bid for", "{count} tricks are not bid for", cards - bid);
}

export function hookReason({ barred_bid, cards }: Hand): string {
  return say("Not {bid}: the bids may not add up to {cards}", { bid: barred_bid!, cards });
}

/** What a correction has come to that the keeper did not tap, and so could overlook. */
export function knockOn(game: Named, written: Hand, hand: Hand): string | null {
  const took = tricksSoFar(hand);
  const [before, now] = [withLoneMiss(written, written.result!), withLoneMiss(hand, took)];
  const moved = leftOut(hand, took).find((key) => key in before && key in now && before[key] !== now[key]);
  if (moved !== undefined) {
    const name = nameOf(game, moved);
    return say("{name}’s tricks change from {before} to {now}.", {
      name,
      before: before[moved]!,
      now: now[moved]!,
    });
  }
  const unmade = hand.order.find((key) => now[key] === written.bids[key] && now[key] !== hand.bids[key]);
  if (unmade === undefined) return null;
  return say("{name} still took {taken}, which is now a miss.", {
    name: nameOf(game, unmade),
    taken: now[unmade]!,
  });
}

function togetherInWords(game: Named, parts: Score[]): string {
  const [first] = parts;
  if (parts.at(-1)!.what === "result") return say("Hand {hand} corrected", first);
  // The tick that follows a changed bid goes without saying.
  return dotted(...(first.what === "bid" ? [first] : parts).map((part) => inWords(game, part)));
}

export function inWords(game: Named, entry: Entry): string {
  const name = "name" in entry ? isolated(entry.name) : "player" in entry ? nameOf(game, entry.player) : "";
  switch (entry.what) {
    case "bid":
      return say("{name} bid {bid}", { name, bid: entry.bid });
    case "takes":
      return entry.taken === null
        ? say("{name} missed", { name })
        : say("{name} took {taken}", { name, taken: entry.taken });
    case "together":
      return togetherInWords(game, entry.entries);
    case "result":
      return entry.anyway ? say("Hand {hand} scored anyway", entry) : say("Hand {hand}’s tricks", entry);
    case "turns":
      return say("Trump is {suit}", { suit: suitName(entry.suit) });
    case "wagers":
      return entry.on === false
        ? say("{name}’s wager removed", { name })
        : say("{name} wagers double", { name });
    case "adjusts":
      return say("{name} {points}", { name, points: signed(entry.points) });
    case "unadjusts":
      return say("{name}’s adjustments removed", { name });
    case "sits-out":
      return entry.out === false
        ? say("{name} is dealt back in", { name })
        : say("{name} sits out", { name });
    case "deals":
      return say("{name} deals", { name });
    case "joins":
      return say("{name} joins", { name });
    case "leaves":
      return say("{name} leaves", { name });
    case "renames":
      return say("Renamed {name}", { name });
    case "adds-hand":
      return say("Hand {hand} added", entry);
    case "resizes":
      return sayCount("Hand {hand} has {count} card", "Hand {hand} has {count} cards", entry.cards, entry);
    case "shortens":
      return say("Ends with hand {hand}", entry);
    case "wins-playoff":
      return say("{name} won the play-off", { name });
    case "undo":
      return say("Undo");
  }
}

/** All that an entry says, so that it could be copied onto paper. */
export function inFull(game: Named, entry: Entry): string {
  if (entry.what === "together") return entry.entries.map((part) => inFull(game, part)).join("; ");
  const hand = "hand" in entry && say("Hand {hand}", entry);
  if (entry.what !== "result") return dotted(hand, inWords(game, entry));
  const tricks = entry.took.map(({ player, taken }) =>
    say("{name} took {taken}", { name: nameOf(game, player), taken })
  );
  return dotted(
    entry.anyway ? inWords(game, entry) : hand,
    ...tricks.length ? tricks : [say("Nobody made it")],
  );
}
