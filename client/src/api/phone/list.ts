/** One list of games, made of the server's and the phone's. */

import type { ListedGame, MyGames } from "../types.ts";
import { keyOf } from "./games.ts";

const latestFirst = (one: ListedGame, other: ListedGame) => other.played_at - one.played_at;

/** The server's first page, with the games that only the phone has. A game is in the figures once it is sent. */
export function joined(servers: MyGames, phones: MyGames): MyGames {
  const own = phones.games;
  const outdated = new Set(own.map(keyOf));
  const games = [...own, ...servers.games.filter((game) => !outdated.has(keyOf(game)))].sort(latestFirst);
  const [resume = null] = [phones.resume, servers.resume].filter((game) => game !== null).sort(latestFirst);
  return { ...servers, games, resume };
}
