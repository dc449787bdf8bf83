/** What a player sees when the connection or the server lets them down. */

import { deepEqual, equal, ok } from "node:assert/strict";
import { type Page, visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers, tableView, withTricks } from "../../testing/views.ts";

const commands = (page: Page) => page.server.sent.map(({ what }) => what);

Deno.test("a command that the server cannot take yet is sent again, unchanged", async () => {
  using sam = await visit("/table/1", { view: tableView("playing") });
  await sam.press("Take back");
  sam.server.reply({ reason: "unavailable", message: "Disk full." });
  await sam.wait(1000);
  sam.sees("Disk full.");
  const [first, ...repeats] = sam.server.heard;
  deepEqual(repeats, [first]);
  sam.server.reply();
  await sam.wait();
  sam.doesNotSee("Disk full.");
});

Deno.test("a phone whose socket died in its sleep is current within three seconds of waking", async () => {
  using sam = await visit("/table/1", { view: tableView("lobby") });
  sam.server.stalled = true;
  sam.server.view = tableView("friends", { cut: [] });
  await sam.wait(3000);
  equal(sam.all(".held").length, 0);
  document.dispatchEvent(new Event("visibilitychange"));
  await sam.wait(2800);
  equal(sam.all(".held").length, 3);
});

Deno.test("whoever leaves with no connection and then stays keeps their seat", async () => {
  const view = tableView("lobby");
  using sam = await visit("/table/1", { view, answers: realAnswers });
  sam.server.view = undefined;
  sam.server.hangUp();
  for (const button of ["Leave this table", "Leave", "Stay"]) await sam.press(button);
  sam.server.view = view;
  await sam.wait(10_000);
  await sam.press("Start with");
  deepEqual(sam.server.heard.map((text) => JSON.parse(text).command), ["start"]);
});

Deno.test("a request that arrives without its cookie is made again, with no new cookie asked for", async () => {
  const replies: object[] = [refusal(401, "no_cookie", "None."), refusal(401, "no_cookie", "None.")];
  const answers = {
    ...realAnswers,
    "POST /api/tables": () => replies.pop() ?? realAnswers["POST /api/tables"],
  };
  // Nothing answers "GET /", which alone gives a new cookie.
  using sam = await visit("/new", { view: tableView("bidding"), answers });
  await sam.press("Deal");
  await sam.wait(2000);
  sam.sees("Hand 1 of 2");
  equal(commands(sam).filter((what) => what === "POST /api/tables").length, 3);
});

Deno.test("Play says that the server is out of reach, and recovers", async () => {
  using sam = await visit("/");
  sam.sees("No connection");
  sam.doesNotSee("New to the game?");
  Object.assign(sam.server.answers, realAnswers);
  await sam.wait(10_000);
  sam.sees("Continue");
  sam.doesNotSee("No connection");
});

Deno.test("a slow deal does not pull back someone who has gone elsewhere", async () => {
  const dealing = Promise.withResolvers();
  using sam = await visit("/new", { answers: { ...realAnswers, "POST /api/tables": () => dealing.promise } });
  for (const button of ["Deal", "Home", "Together"]) await sam.press(button);
  dealing.resolve(realAnswers["POST /api/tables"]);
  await sam.wait(1000);
  equal(location.pathname, "/together");
});

Deno.test("a table that is not yours says so, and leads home", async () => {
  using sam = await visit("/table/1", { answers: realAnswers });
  sam.server.hangUp(4404);
  await sam.wait();
  sam.sees("Not your table");
  await sam.press("Go to the home page");
  equal(location.pathname, "/");
});

Deno.test("a move whose answer is lost shows at once, and is sent again as the same move", async () => {
  using sam = await visit("/table/1", {
    view: withTricks([{ cards: ["9H", "4H", "QH"], winning: [1, 1, 3] }]),
  });
  await sam.press("Ace of hearts");
  deepEqual([sam.all(".trick .card").length, sam.all(".held").length], [4, 2]);
  sam.server.hangUp();
  await sam.wait(5000);
  await sam.reply();
  await sam.press("Take back");
  const [first, repeat, next] = sam.server.heard.map((text) => JSON.parse(text));
  deepEqual([repeat, next.key === first.key], [first, false]);
});

Deno.test("Deal makes one game, however often it is tapped on a bad connection", async () => {
  const lost = Promise.withResolvers();
  const answers = { ...realAnswers, "POST /api/tables": () => lost.promise };
  using sam = await visit("/new", { view: tableView("bidding"), answers });
  await sam.press("Deal");
  await sam.press("Deal");
  equal(sam.button("Deal").getAttribute("aria-busy"), "true");
  lost.reject(new TypeError("Failed to fetch"));
  await sam.wait();
  sam.sees("can’t be reached");
  Object.assign(sam.server.answers, realAnswers);
  await sam.press("Deal");
  sam.sees("Hand 1 of 2");
  const [first, ...repeats] = sam.server.keys;
  ok(first);
  deepEqual(repeats, [first]);
});
