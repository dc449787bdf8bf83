import { deepEqual } from "node:assert/strict";
import { withSetting } from "../../../testing/page.tsx";
import { realAnswers } from "../../../testing/views.ts";
import { forgetPhonesGames, offlinePlay, outOfReach } from "../onPhone.ts";
import { dispatch } from "./dispatch.ts";

Deno.test("an answer that comes after a sign-out leaves nothing of its person on the phone", async () => {
  using _signal = withSetting(outOfReach, false);
  for (const path of ["/api/games", "/api/daily"]) {
    using _playing = withSetting(offlinePlay, true);
    await dispatch(new Request(location.origin + path), () => {
      offlinePlay.value = false;
      forgetPhonesGames();
      return Promise.resolve(Response.json(realAnswers[`GET ${path}`]));
    });
    deepEqual(Object.keys(localStorage), []);
  }
});
