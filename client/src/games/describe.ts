import type { ListedGame, Sheet } from "../api/types.ts";
import { capitalised, count, isolated, listed, ordinal, score } from "../app/words.ts";

type Game = ListedGame | Sheet;

export function gamePath({ id, game, kind, status }: Game): string {
  if (status === "over") return `/games/${id}/${game}`;
  return kind === "pad" ? `/pad/${id}` : `/table/${id}`;
}

/** "You win", "Ada and Ben share the win". */
export function outcome(names: string[], winners: number[], you: number | null): string {
  const others = winners.filter((seat) => seat !== you).map((seat) => isolated(names[seat]));
  if (winners.length === 0) return "The game is over";
  if (winners.length === 1) return others.length ? `${others[0]} wins` : "You win";
  return `${listed(others.length < winners.length ? ["You", ...others] : others)} share the win`;
}

function yourPlace({ seat, ranks, totals }: Game): string {
  const rank = seat === null ? null : ranks[seat];
  if (seat === null || rank === null || totals.every((total) => total === 0)) return "";
  const gap = totals[seat] - Math.max(...totals.filter((_, other) => other !== seat));
  if (gap === 0) return "you are level at the top";
  return gap > 0 ? `you lead by ${gap}` : `you are ${ordinal(rank)}, ${count(-gap, "point")} behind`;
}

function yourFinish({ seat, ranks, totals, winners }: Game): string {
  if (seat === null || !winners.length) return "";
  const total = ` with ${score(totals[seat])}`;
  return winners.includes(seat) ? total : ` · you came ${ordinal(ranks[seat]!)}${total}`;
}

/** On a score pad nobody is "you". */
function leader({ names, ranks, totals }: Game): string {
  const [first, ...level] = [...ranks.keys()].filter((column) => ranks[column] === 1);
  if (totals.every((total) => total === 0)) return "";
  return level.length ? `${level.length + 1} level at the top` : `${isolated(names[first])} leads`;
}

/** Who else was there. A friends' table names its people, and leaves out the computers. */
export function company({ kind, names, levels, seat }: Game): string {
  const others = names.filter((_, other) => other !== seat && (kind !== "friends" || !levels[other])).map(
    isolated,
  );
  const [first, ...rest] = new Set(levels.filter((level) => level !== null));
  const level = first && !rest.length ? capitalised(first) : "";
  if (kind === "pad") return `score pad for ${listed(others)}`;
  if (kind === "solo") return `against ${count(others.length, `${level} computer`.trim())}`;
  return others.length ? `with ${listed(others)}` : "a table for friends";
}

/** Where a game stands, as in "Hand 5 of 13 · you lead by 3". */
export function standing(game: Game): string {
  const { status, hand_number, hand_count } = game;
  if (status === "over") return outcome(game.names, game.winners, game.seat) + yourFinish(game);
  if (status === "lobby") return "Your table is waiting to start";
  const hand = hand_number > hand_count ? "Play-off" : `Hand ${hand_number} of ${hand_count}`;
  return [hand, game.kind === "pad" ? leader(game) : yourPlace(game)].filter(Boolean).join(" · ");
}
