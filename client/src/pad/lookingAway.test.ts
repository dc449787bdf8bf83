/** While a pad is open the screen stays on, and whoever leaves it is led back and loses nothing. */

import { deepEqual, equal } from "node:assert/strict";
import { keyIn, openPad, ourPad } from "../../testing/pad.ts";
import { type Page, visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers } from "../../testing/views.ts";
import type { MyGames } from "../api/types.ts";

async function goHome(page: Page) {
  const games = realAnswers["GET /api/games"] as MyGames;
  const older = { ...games, resume: { ...games.resume, played_at: 0 } };
  Object.assign(page.server.answers, realAnswers, { "GET /api/games": older });
  for (const button of ["Menu", "Home"]) await page.press(button);
}

Deno.test("the screen is kept awake while the pad is open, though Safari allows it only after a tap", async () => {
  let [tapped, awake] = [false, false];
  function request() {
    if (!tapped) return Promise.reject(new DOMException("", "NotAllowedError"));
    awake = true;
    return Promise.resolve(Object.assign(new EventTarget(), { release: () => awake = false }));
  }
  Object.assign(navigator, { wakeLock: { request } });
  using _ = { [Symbol.dispose]: () => void Reflect.deleteProperty(navigator, "wakeLock") };
  using keeper = await openPad();
  tapped = true;
  await keyIn(keeper, 1);
  equal(awake, true);
  await goHome(keeper);
  equal(awake, false);
});

Deno.test("Play leads a follower back to the pad, ahead of an older game", async () => {
  using bo = await openPad("followed pad");
  await goHome(bo);
  await bo.press("Follow the score again");
  equal(location.pathname, "/pad/ours");
});

Deno.test("Play leads back to a finished pad whose entries are unsent", async () => {
  using keeper = await openPad("pad with a tie to play off");
  await keeper.press("Cy");
  await goHome(keeper);
  keeper.sees("1 entry pending");
  await keeper.press("Back to your score pad");
  const [first, again] = keeper.server.sent;
  deepEqual([first.what, again], ["entries", first]);
});

Deno.test("unsent entries reach the pad before its keeper signs out", async () => {
  using keeper = await visit("/pad/ours", { view: ourPad("pad"), answers: realAnswers });
  await keyIn(keeper, 1, 2);
  history.replaceState(null, "", "/settings");
  await keeper.reload();
  keeper.server.answers["POST /api/pads/ours/entries"] = ourPad("pad");
  // Signing out would reload the page.
  keeper.server.answers["POST /api/me/sign-out"] = () => refusal(400, "no", "No.");
  for (const button of ["Sign this browser out", "Sign out and lose my games"]) await keeper.press(button);
  const [entries, signOut] = keeper.server.sent.slice(-2);
  deepEqual([Object(entries.body).entries.length, signOut.what], [2, "POST /api/me/sign-out"]);
});
