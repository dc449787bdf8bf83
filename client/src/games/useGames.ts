import { answer, api, type Call } from "../api/client.ts";
import { nodesInReach } from "../api/onPhone.ts";
import type { ListedGame, MyGames } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";
import { useHistoryState } from "../app/history.ts";

const [AT_FIRST, THEN] = [10, 40];

export interface Games extends Pick<Answer<MyGames>, "data" | "failure" | "retry"> {
  showOlder: () => void;
  remove: (game: ListedGame) => Promise<void>;
}

/** The reader's figures, and as many pages of games as it takes to have `count`. */
async function latest(count: number, games: ListedGame[] = []): Call<MyGames> {
  const page = await api.GET("/api/games", { params: { query: { skip: games.length } } });
  if (!page.data) return page;
  const { more } = page.data;
  const all = [...games, ...page.data.games];
  if (more && all.length < count) return latest(count, all);
  return { ...page, data: { ...page.data, games: all.slice(0, count), more: more || all.length > count } };
}

/** The reader's games, the last played first. */
export function useGames(): Games {
  const [count, setCount] = useHistoryState("games-listed", AT_FIRST);
  const { data, failure, retry, reload } = useAnswer(() => latest(count), [count, nodesInReach.value]);

  async function remove({ id, game }: ListedGame) {
    await answer(api.POST("/api/tables/{id}/games/{game}/remove", { params: { path: { id, game } } }));
    reload();
  }

  return { data, failure, retry, remove, showOlder: () => setCount(data!.games.length + THEN) };
}
