import { deepEqual } from "node:assert/strict";
import { mount, withSetting } from "../../testing/page.tsx";
import { offlinePlay } from "../api/onPhone.ts";
// The page would load it when it is needed, which takes real time.
import "../api/phone/outbox.ts";
import type { Me } from "../api/types.ts";
import { remember } from "../app/remembered.ts";
import { SigningOut } from "./Leaving.tsx";

const SAM = { browsers: 2, has_key: true } as Me;

/** Enough of a browser's storage for the engine to be removed. It still cannot start. */
function storage(): Disposable & { erased: string[] } {
  const erased: string[] = [];
  const locks = { request: (_: string, work: () => unknown) => work() };
  const standIns = [
    [navigator, "locks", locks],
    [globalThis, "caches", { delete: () => erased.push("engine") }],
    [globalThis, "indexedDB", { deleteDatabase: () => erased.push("games") }],
    [location, "reload", () => erased.push("page")],
  ] as const;
  const held = new DisposableStack();
  for (const [owner, name, value] of standIns) {
    Object.defineProperty(owner, name, { value, configurable: true });
    held.defer(() => Reflect.deleteProperty(owner, name));
  }
  return Object.assign(held, { erased });
}

Deno.test("when the engine cannot start, signing out says what would be lost, and erases it only if told to", async () => {
  using _playing = withSetting(offlinePlay, true);
  using phone = storage();
  remember("phone-games", { games: ["a", "b"].map((id) => ({ id, game: 1, status: "over", version: 1 })) });
  using sam = await mount(<SigningOut me={SAM} />, { answers: { "POST /api/me/sign-out": {} } });
  await sam.press("Sign this browser out");
  await sam.press("Sign out");
  sam.sees(
    "At least 2 games are only on this phone, and would be erased for good. The game cannot run here.",
  );
  await sam.press("Cancel");
  deepEqual([sam.server.sent, phone.erased, "phone-games" in localStorage], [[], [], true]);

  await sam.press("Sign this browser out");
  await sam.press("Sign out");
  await sam.press("Go on and lose them");
  deepEqual(sam.server.sent.map(({ what }) => what), ["POST /api/me/sign-out"]);
  deepEqual([phone.erased, Object.keys(localStorage)], [["engine", "games", "page"], []]);
});
