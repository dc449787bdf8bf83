/** Bringing the phone's games to the server, as documents. The server takes each version of a game once. */

import { say } from "../../app/messages.ts";
import { localDay } from "../../app/today.ts";
import { engineState, IN_ANOTHER_TAB } from "../../engine/engine.ts";
import { answer, api, phoneApi, Refusal } from "../client.ts";
import { offlinePlay, outOfReach } from "../onPhone.ts";
import type { ListedGame, PlayedDay } from "../types.ts";
import { playedOut, tellServer, type Untold } from "./challenges.ts";
import { isAttemptUnsent, lastPhonesCalendar, noteAttemptSent, phonesCalendar } from "./dailies.ts";
import { isOnlyHere, isUnsent, lastFirstPage, noteSent, phonesGames } from "./games.ts";

async function send(id: string, game: number): Promise<void> {
  const asked = { params: { path: { id, game } }, parseAs: "text" } as const;
  const file = await answer(phoneApi.GET("/api/tables/{id}/games/{game}/export", asked));
  await answer(api.POST("/api/me/import", { body: file, bodySerializer: (text) => text }));
}

/** The oldest game first, so that those which are left are always at the top of the list. */
async function sendAll(games: ListedGame[], attempts: PlayedDay[], challenges: Untold[]): Promise<void> {
  let refused: Refusal | undefined;
  // One that is refused stays on the phone, and holds up no other.
  const passOver = (failure: Error) =>
    failure instanceof Refusal ? refused = failure : Promise.reject(failure);
  for (const attempt of attempts.filter(isAttemptUnsent)) {
    await send(attempt.table, 1).then(() => noteAttemptSent(attempt), passOver);
  }
  for (const game of games.toReversed()) await send(game.id, game.game).then(() => noteSent(game), passOver);
  await tellServer(challenges, !refused);
  if (refused) throw refused;
}

let sending: Promise<void> = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  return sending = sending.then(work, work);
}

export function sendFinished(): Promise<void> {
  return inTurn(async () => {
    if (!offlinePlay.peek()) return;
    // Before the games are listed, so that each of these has its game among them.
    const challenges = await playedOut();
    const [unsent, { days }] = [await phonesGames(isUnsent), await phonesCalendar()];
    if (outOfReach.peek()) return;
    await sendAll(unsent, days, challenges);
  });
}

const isOpenToday = ({ day, score }: PlayedDay) => day === localDay() && !score;

/** As last seen, and only as far as the list's first page. */
export const countOnlyHere = (): number =>
  (lastFirstPage()?.games.filter(isOnlyHere).length ?? 0) +
  (lastPhonesCalendar()?.days.filter((day) => isAttemptUnsent(day) || isOpenToday(day)).length ?? 0);

function endAndSend(): Promise<void> {
  return inTurn(async () => {
    const worthKeeping = async () =>
      (await phonesGames(() => true)).filter((game) => isOnlyHere(game) && game.hands_played);
    const { days } = await phonesCalendar();
    // It cannot be ended early, and the server would deal it again.
    if (days.some(isOpenToday)) {
      throw new Error(say("Finish today’s Daily Deal first. It is only on this phone."));
    }
    const challenges = await playedOut();
    // Only one that is on the list, where it can be found.
    if ((await worthKeeping()).some(({ kind, status }) => kind === "match" && status !== "over")) {
      throw new Error(say("Finish your challenge first. It is only on this phone."));
    }
    // No game is ended unless the server is there to take it.
    await answer(api.GET("/api/me"));
    for (const { id, game, status } of await worthKeeping()) {
      if (status === "over") continue;
      await answer(phoneApi.POST("/api/tables/{id}/end", { params: { path: { id } }, body: { game } }));
    }
    await sendAll(await worthKeeping(), days, challenges);
  });
}

/** Games that may never reach the server, as the engine will not start or the server refuses them. */
export interface Stranded {
  count: number;
  why: string;
}

/** It throws if its player can do something about the obstacle. */
export async function sendEverything(): Promise<Stranded | null> {
  const before = engineState.peek();
  if (before.status === "starting" && before.blocked) throw new Error(IN_ANOTHER_TAB);
  try {
    await endAndSend();
    return null;
  } catch (failure) {
    const [state, count] = [engineState.peek(), countOnlyHere()];
    if (state.status === "failed") return count ? { count, why: state.message } : null;
    if (failure instanceof Refusal) return { count: count || 1, why: failure.message };
    throw failure;
  }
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
