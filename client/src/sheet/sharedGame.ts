import { sayCount } from "../app/messages.ts";
import { gameTitle } from "../app/title.ts";
import { outcome, score } from "../app/words.ts";
import type { SharedResult } from "../ui/resultPicture.ts";
import type { Place } from "./Standings.tsx";

/** A finished game, to be passed on. */
export function sharedGame(places: Pick<Place, "name" | "rank" | "total">[]): SharedResult {
  const ranked = places.toSorted((a, b) => a.rank - b.rank);
  const winners = ranked.flatMap(({ rank }, line) => rank === 1 ? [line] : []);
  return {
    title: outcome(ranked.map(({ name }) => name), winners, null),
    subtitle: sayCount("{title} for {count} player", "{title} for {count} players", places.length, {
      title: gameTitle,
    }),
    rows: ranked.map(({ name, rank, total }) => ({ place: rank, name, value: score(total) })),
  };
}
