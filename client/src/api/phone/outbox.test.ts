import { deepEqual, rejects } from "node:assert/strict";
import { withSetting } from "../../../testing/page.tsx";
import { refusal, Server } from "../../../testing/server.ts";
import { api, phoneApi } from "../client.ts";
import { offlinePlay, outOfReach } from "../onPhone.ts";
import { localDay } from "../../app/today.ts";
import { noteUntold, untold } from "./challenges.ts";
import { sendEverything, sendFinished } from "./outbox.ts";

const ME = { "GET /api/me": { name: "Sam" } };
const game = (id: string) => ({ id, game: 1, kind: "solo", status: "over", version: 1, hands_played: 1 });

/** A phone with these games and Dailies, and its server. */
function nodes(games: { id: string }[], days: object[] = []) {
  const files = games.map(({ id }) => [`GET /api/tables/${id}/games/1/export`, { id }]);
  const lists = { "GET /api/games": { games }, "GET /api/daily": { days } };
  const phone = new Server(undefined, { ...ME, ...lists, ...Object.fromEntries(files) });
  const server = new Server(undefined, ME);
  const held = new DisposableStack();
  for (const [client, node] of [[phoneApi, phone], [api, server]] as const) {
    const standIn = { onRequest: ({ request }: { request: Request }) => node.fetch(request) };
    client.use(standIn);
    held.defer(() => client.eject(standIn));
  }
  held.defer(() => localStorage.clear());
  held.use(withSetting(offlinePlay, true));
  held.use(withSetting(outOfReach, false));
  return Object.assign(held, { phone, server });
}

Deno.test("a game that the server refuses holds back only its own challenge", async () => {
  using both = nodes([game("taken"), game("refused")]);
  for (const id of ["taken", "refused"]) {
    both.phone.answers[`GET /api/matches/${id}`] = { hands_played: 1, sizes: [1] };
    noteUntold({ match: id, link: id });
  }
  Object.assign(both.server.answers, {
    "POST /api/me/import": ({ id }: { id: string }) => id === "taken" ? {} : refusal(422, "bad_file", "No."),
    "POST /api/challenges/knock": ({ link }: { link: string }) => ({ began: link === "taken" }),
  });
  await rejects(sendFinished(), /No\./);
  deepEqual(untold().map(({ match }) => match), ["refused"]);
});

Deno.test("leaving reports a game that the server refuses, and waits for a server that is out of reach", async () => {
  using both = nodes([game("taken"), game("refused")]);
  await rejects(sendEverything(), /can’t be reached/);
  both.server.answers["POST /api/me/import"] = ({ id }: { id: string }) =>
    id === "taken" ? {} : refusal(422, "bad_file", "No.");
  deepEqual(await sendEverything(), { count: 1, why: "No." });
});

Deno.test("leaving waits for today's open Daily and for a listed challenge, but not one taken off the list", async () => {
  const open = { ...game("m"), kind: "match", status: "playing" };
  for (
    const [games, days, obstacle] of [
      [[], [{ day: localDay(), table: "d", score: null }], /Daily Deal first/],
      [[open], [], /challenge first/],
      [[], [], null],
    ] as const
  ) {
    using both = nodes([...games], [...days]);
    both.phone.answers["GET /api/matches/m"] = { hands_played: 1, sizes: [1, 1] };
    noteUntold({ match: "m", link: "m" });
    await (obstacle ? rejects(sendEverything(), obstacle) : sendEverything());
  }
});
