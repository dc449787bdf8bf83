/** The games on this phone, and which of them the server has. */

import { recalled } from "../../app/remembered.ts";
import { answer, phoneApi } from "../client.ts";
import { isPhonesTable, noteTable, rememberOnPhone } from "../onPhone.ts";
import type { ListedGame, MyGames } from "../types.ts";

/** The same for a game and for its copy on the server. */
export const keyOf = ({ id, origin, game }: ListedGame): string => `${origin ?? id}/${game}`;

// Other tabs write these too. If they are lost, games are only sent again.
const SENT = "phone-sent-";
const FIRST_PAGE = "phone-games";

/** Unfinished, or changed since it was sent, as by a take-back at Final scores. */
export const isOnlyHere = (game: ListedGame): boolean => recalled(SENT + keyOf(game), -1) !== game.version;

export const isUnsent = (game: ListedGame): boolean => game.status === "over" && isOnlyHere(game);

export function noteSent(game: ListedGame): void {
  rememberOnPhone(`${SENT}${keyOf(game)}`, game.version);
}

/** As it last was. It stands in while the engine starts. */
export const lastFirstPage = (): MyGames | null => recalled(FIRST_PAGE, null);

export async function phonesPage(skip = 0): Promise<MyGames> {
  const page = await answer(phoneApi.GET("/api/games", { params: { query: { skip } } }));
  page.games.filter(({ id }) => !isPhonesTable(id)).forEach(({ id }) => noteTable(id));
  if (!skip) rememberOnPhone(FIRST_PAGE, page);
  return page;
}

/** The last played first, for as long as each page has one that is wanted. */
export async function phonesGames(wanted: (game: ListedGame) => boolean, skip = 0): Promise<ListedGame[]> {
  const { games, more } = await phonesPage(skip);
  const found = games.filter(wanted);
  return more && found.length ? [...found, ...await phonesGames(wanted, skip + games.length)] : found;
}
