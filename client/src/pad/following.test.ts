/** Following someone else's pad, and taking it over. */

import { deepEqual, equal } from "node:assert/strict";
import { keyIn, openPad, ourPad, totals } from "../../testing/pad.ts";

Deno.test("a follower who missed three hands catches up, and has no keypad", async () => {
  using bo = await openPad("followed pad");
  bo.server.view = undefined;
  bo.server.hangUp();
  await bo.wait(3000);
  bo.sees("Reconnecting");
  bo.sees("Hand 1 of 13");
  bo.server.view = ourPad("followed pad at hand 4");
  await bo.wait(20_000);
  deepEqual([await totals(bo), bo.all(".keypad")], [["0", "30", "30", "30"], []]);
});

Deno.test("a follower offers to keep score, hears if it is declined, and can write once it is taken up", async () => {
  using bo = await openPad("followed pad at hand 4");
  for (const button of ["Menu", "Offer to keep score"]) await bo.press(button);
  await bo.choose("Who are you?", "Bo");
  await bo.press("Make the offer");
  deepEqual(bo.server.sent, [{ what: "volunteer", body: { name: "Bo" } }]);
  await bo.show(ourPad("followed pad with an offer"));
  await bo.press("Close");
  await bo.show(ourPad("followed pad with an offer declined"));
  bo.sees("Your offer to keep score was not taken up");
  await bo.show(ourPad("pad that was taken over"));
  await keyIn(bo, 2);
  equal(bo.texts(".pad-bid")[0], "bid 2");
});

Deno.test("the keeper answers an offer, and only follows a pad that was handed on", async () => {
  using keeper = await openPad("pad with an offer");
  for (const answer of ["No, thanks", "Hand the pad to Bo"]) {
    await keeper.press("Bo offers to keep score");
    await keeper.press(answer);
    await keeper.reply();
  }
  deepEqual(
    keeper.server.sent,
    [false, true].map((granted) => ({ what: "hand-on", body: { name: "Bo", granted } })),
  );
  await keeper.show(ourPad("pad that was handed on"));
  deepEqual(keeper.all(".keypad"), []);
});

Deno.test("a follower goes on from a copy when the keeper's phone has died", async () => {
  using bo = await openPad("followed pad at hand 4");
  for (const button of ["Menu", "Offer to keep score"]) await bo.press(button);
  bo.server.answers["POST /api/pads/ours/copy"] = bo.server.view = {
    ...ourPad("pad that was taken over"),
    id: "copy",
  };
  await bo.press("Go on from a copy");
  await keyIn(bo, 2);
  deepEqual([location.pathname, bo.texts(".pad-bid")[0]], ["/pad/copy", "bid 2"]);
});
