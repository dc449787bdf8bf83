import { deepEqual } from "node:assert/strict";
import { followOtherTabs } from "./afresh.ts";

Deno.test("a tab that is sent home by a sign-out in another keeps no half-done work", () => {
  const listen = addEventListener;
  let reloads = 0;
  sessionStorage.setItem("answered /practice", "{}");
  // A real listener, or a real reload, would outlast this test.
  Object.assign(globalThis, {
    addEventListener: (_: string, hear: (event: object) => void) => hear({ key: null }),
  });
  Object.assign(location, { reload: () => reloads++ });
  followOtherTabs();
  globalThis.addEventListener = listen;
  Reflect.deleteProperty(location, "reload");
  deepEqual([reloads, sessionStorage.length], [1, 0]);
});
