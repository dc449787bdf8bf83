import { deepEqual } from "node:assert/strict";
import { withSetting } from "../../../testing/page.tsx";
import { realAnswers } from "../../../testing/views.ts";
import { forgetPhonesGames, lastProfile, offlinePlay, outOfReach } from "../onPhone.ts";
import { dispatch } from "./dispatch.ts";

Deno.test("an answer that comes after a sign-out leaves nothing of its person on the phone", async () => {
  using _signal = withSetting(outOfReach, false);
  for (const path of ["/api/games", "/api/daily", "/api/me"]) {
    using _playing = withSetting(offlinePlay, true);
    await dispatch(new Request(location.origin + path), () => {
      offlinePlay.value = false;
      forgetPhonesGames();
      return Promise.resolve(Response.json(realAnswers[`GET ${path}`]));
    });
    deepEqual(Object.keys(localStorage), []);
  }
});

Deno.test("the player's name is kept for when there is no signal", async () => {
  using _signal = withSetting(outOfReach, false);
  using _playing = withSetting(offlinePlay, true);
  const gran = { name: "Gran", face: "owl" };
  await dispatch(new Request(`${location.origin}/api/me`), () => Promise.resolve(Response.json(gran)));
  deepEqual(lastProfile(), gran);
  forgetPhonesGames();
});
