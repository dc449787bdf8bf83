/** Bringing the phone's games to the server, as documents. The server takes each version of a game once. */

import { engineState } from "../../engine/engine.ts";
import { answer, api, phoneApi, Refusal } from "../client.ts";
import { offlinePlay, outOfReach } from "../onPhone.ts";
import type { ListedGame } from "../types.ts";
import { isOnlyHere, isUnsent, lastFirstPage, noteSent, phonesGames } from "./games.ts";

async function send(game: ListedGame): Promise<void> {
  const asked = { params: { path: game }, parseAs: "text" } as const;
  const file = await answer(phoneApi.GET("/api/tables/{id}/games/{game}/export", asked));
  await answer(api.POST("/api/me/import", { body: file, bodySerializer: (text) => text }));
  noteSent(game);
}

/** The oldest first, so that those which are left are always at the top of the list. */
async function sendAll(games: ListedGame[]): Promise<void> {
  let refused: Refusal | undefined;
  for (const game of games.toReversed()) {
    // One that is refused stays on the phone, and holds up no other.
    await send(game).catch((failure) =>
      failure instanceof Refusal ? refused = failure : Promise.reject(failure)
    );
  }
  if (refused) throw refused;
}

let sending: Promise<void> = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  return sending = sending.then(work, work);
}

export function sendFinished(): Promise<void> {
  return inTurn(async () => {
    if (!offlinePlay.peek()) return;
    const unsent = await phonesGames(isUnsent);
    if (!outOfReach.peek()) await sendAll(unsent);
  });
}

export const countOnlyHere = (): number => lastFirstPage()?.games.filter(isOnlyHere).length ?? 0;

export function sendEverything(): Promise<void> {
  return inTurn(async () => {
    if (engineState.peek().status === "failed" && !countOnlyHere()) return;
    const worthKeeping = async () =>
      (await phonesGames(() => true)).filter((game) => isOnlyHere(game) && game.hands_played);
    // No game is ended unless the server is there to take it.
    await answer(api.GET("/api/me"));
    for (const { id, game, status } of await worthKeeping()) {
      if (status === "over") continue;
      await answer(phoneApi.POST("/api/tables/{id}/end", { params: { path: { id } }, body: { game } }));
    }
    await sendAll(await worthKeeping());
  });
}

/** The phone's games are dealt under the name and face that the server has. */
export async function copyProfile(): Promise<void> {
  const [{ name, face }, here] = await Promise.all([
    answer(api.GET("/api/me")),
    answer(phoneApi.GET("/api/me")),
  ]);
  if (name && name !== here.name) await answer(phoneApi.POST("/api/me", { body: { name } }));
  if (face !== here.face) await answer(phoneApi.POST("/api/me/face", { body: { face } }));
}
