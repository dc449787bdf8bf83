import { deepEqual, equal } from "node:assert/strict";
import { mount } from "../../testing/page.tsx";
import { ClubOffer } from "./ClubOffer.tsx";

const OURS = { id: "ours", name: "Ours" };
const follower = <ClubOffer room="pad" game={2} version={1} mayOffer={false} />;

function uncounted(club: typeof OURS | null) {
  const game = { status: "uncounted" };
  return {
    "GET /api/clubs/of-room/pad": { taken: true, club },
    "GET /api/clubs/of-room/pad/games/2": game,
    "POST /api/clubs/ours/count": () => Object.assign(game, { status: "counted" }),
  };
}

Deno.test("a member who follows a guest's pad can add its game", async () => {
  using gran = await mount(follower, { answers: uncounted(OURS) });
  gran.sees("does not count for the club until a member adds it");
  await gran.press("Add it to the standings");
  deepEqual(gran.server.sent, [{ what: "POST /api/clubs/ours/count", body: { room: "pad", game: 2 } }]);
  gran.sees("This game counts for the club.");
  equal(gran.buttons("Add it").length, 0);
});

Deno.test("an outsider is told that the game does not count, and is offered nothing", async () => {
  using mei = await mount(follower, { answers: uncounted(null) });
  mei.sees("does not count for the club");
  equal(mei.all("a, button").length, 0);
});

Deno.test("a follower is not offered a club for someone else's pad", async () => {
  using jo = await mount(follower, {
    answers: { "GET /api/clubs/of-room/pad": { taken: false, club: null } },
  });
  equal(jo.text, "");
});
