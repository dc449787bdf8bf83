/** Becoming the person whose key or transfer link this is. */

import { answer, type Call } from "../api/client.ts";
import { erasePhonesGames, sendFinishedGames } from "../api/offlinePlay.ts";
import type { Me, MergeQuestion } from "../api/types.ts";
import { sendUnsentEntries } from "../api/unsent.ts";
import { clearStorage, reloadAt } from "../app/afresh.ts";
import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { mayErasePhonesGames } from "../ui/mayErase.tsx";

/** How the screen is read and heard. The newcomer may have just set these, so they outlast a switch. */
const COMFORTS = ["language", "easy-to-see", "four-colour", "sound", "speech"];

/** Sends the key or the link, with an answer if there is one. */
export type Ask = (more: { merge?: boolean; unsent_games?: number }) => Call<Me>;

export interface Asked {
  question: MergeQuestion;
  switchOver: () => Promise<void>;
  merge: () => Promise<void>;
}

/** Settles only if the browser already has someone's games, with the question to put. Otherwise the page reloads. */
export async function signIn(ask: Ask): Promise<Asked> {
  const call = ask({ unsent_games: await sendFinishedGames() });
  const question = await call.then(({ error }) => error as MergeQuestion | undefined, () => undefined);
  if (question?.reason !== "needs_answer") return welcome(await answer(call));

  async function switchOver() {
    await sendUnsentEntries();
    if (!await mayErasePhonesGames()) return;
    const me = await answer(ask({ merge: false }));
    clearStorage(COMFORTS);
    await erasePhonesGames();
    return welcome(me);
  }

  return { question, switchOver, merge: () => answer(ask({ merge: true })).then(welcome) };
}

/** It never settles, so that the button stays busy until the page has gone. */
function welcome({ name }: Me): Promise<never> {
  reloadAt("/you", name ? say("Welcome back, {name}.", { name: isolated(name) }) : say("Welcome back."));
  return new Promise(() => {});
}
