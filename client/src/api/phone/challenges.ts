/** Challenges that were made or opened on this phone, until the server has been told of them. */

import { recalled } from "../../app/remembered.ts";
import { answer, api, phoneApi, Refusal } from "../client.ts";
import { rememberOnPhone } from "../onPhone.ts";

export interface Untold {
  match: string;
  link: string;
  /** Which of the link's players the reader said that they are. */
  player?: number;
}

const UNTOLD = "phone-challenges";
/** A header that keeps a request from being handed back to the phone. */
export const FOR_SERVER = "X-For-Server";

export const untold = (): Untold[] => recalled(UNTOLD, []);

export const isUntold = (match: string): boolean => untold().some((each) => each.match === match);

const others = ({ link }: Untold) => untold().filter((each) => each.link !== link);

export function noteUntold(opened: Untold): void {
  if (!untold().some(({ link }) => link === opened.link)) rememberOnPhone(UNTOLD, [...untold(), opened]);
}

/** Those whose game is over. An attempt that began on the phone is finished there. */
export async function playedOut(): Promise<Untold[]> {
  const found = [];
  for (const each of untold()) {
    const match = await answer(phoneApi.GET("/api/matches/{id}", { params: { path: { id: each.match } } }));
    if (match.hands_played === match.sizes.length) found.push(each);
  }
  return found;
}

/** After the games, by which the server knows whose the attempts are. One whose game may be missing is told again. */
export async function tellServer(challenges: Untold[], hasEveryGame: boolean): Promise<void> {
  if (!challenges.length) return;
  const [there, { name }] = [await answer(api.GET("/api/me")), await answer(phoneApi.GET("/api/me"))];
  if (name && !there.name) await answer(api.POST("/api/me", { body: { name } }));
  for (const each of challenges) {
    const [{ link, player }, headers] = [each, { [FOR_SERVER]: "yes" }];
    const asked = player === undefined
      ? api.POST("/api/challenges/knock", { body: { link }, headers })
      : api.POST("/api/challenges/claim", { body: { link, player }, headers });
    const isSettled = await answer(asked).then(
      ({ began }) => began || hasEveryGame,
      (failure) => failure instanceof Refusal || Promise.reject(failure),
    );
    if (isSettled) rememberOnPhone(UNTOLD, others(each));
  }
}
