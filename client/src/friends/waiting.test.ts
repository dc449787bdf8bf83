/** A table waits for its people, and whoever is there can always move it on. */

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { type Page, visit } from "../../testing/page.tsx";
import { realAnswers, tableView } from "../../testing/views.ts";

const at = (name: string) => visit("/table/1", { view: tableView(name, { pace: 0 }), answers: realAnswers });
const timers = (page: Page) => page.all("[role=timer]").length;
const commands = (page: Page) => page.server.sent.map(({ what }) => what);

/** A summary takes no tap in its first moments. */
const READING_MS = 1000;

Deno.test("with no clock the scores stay up, and the table says whom it waits for", async () => {
  using sam = await at("ready");
  ok(sam.button("Waiting for Mum").matches(":disabled"));
  equal(timers(sam), 0);
  sam.doesNotSee("Let a computer play");
  await sam.show(tableView("ready for two minutes"));
  await sam.wait(READING_MS);
  await sam.press("Let a computer play");
  deepEqual(sam.server.sent, [{ what: "mind", body: { seat: 0 } }]);
});

Deno.test("a table with a clock wakes paused until someone says to go on", async () => {
  using sam = await at("paused");
  sam.sees("Paused. Mum is not back yet");
  equal(timers(sam), 0);
  await sam.press("Go on");
  deepEqual(commands(sam), ["resume"]);
  await sam.show(tableView("resumed"));
  equal(timers(sam), 1);
});

Deno.test("a guest must choose to take charge while the host is away, and gives way when she is back", async () => {
  using sam = await at("host away");
  equal(sam.buttons("Start").length, 0);
  await sam.press("Mum is away. Take charge");
  await sam.press("More players");
  await sam.press("Start with 2 computers");
  deepEqual(commands(sam), ["settings", "start"]);
  await sam.show(tableView("guest"));
  deepEqual([sam.buttons("Start"), sam.buttons("Take charge")], [[], []]);
});

Deno.test("a choice that is refused goes back", async () => {
  using sam = await at("lobby");
  await sam.press("Fewer players");
  sam.server.reply({ reason: "seats_taken", message: "3 people are seated." });
  await sam.wait();
  sam.sees("3 people are seated.");
  equal(sam.all("output")[0].textContent, "4");
});

Deno.test("the host can end a game early, and then start another", async () => {
  using sam = await at("friends");
  for (const button of ["Menu", "End the game early", "End the game"]) await sam.press(button);
  await sam.show(tableView("ended early", { pace: 0 }));
  sam.server.reply();
  await sam.wait(READING_MS);
  sam.sees("No hand was finished");
  await sam.press("Rematch");
  deepEqual(commands(sam), ["end", "rematch"]);
});

Deno.test("in mid-game the host can remove someone, who is told so and shown no cards", async () => {
  using sam = await at("friends");
  for (const button of ["Menu", "Mum", "Remove from the table", "Remove"]) await sam.press(button);
  deepEqual(sam.server.sent.map(({ what, body }) => [what, Object(body).seat]), [["unseat", 1]]);
  // As if he were the one removed.
  sam.server.hangUp(4404);
  await sam.wait();
  sam.sees("No longer at this table");
  equal(sam.all(".held").length, 0);
});

Deno.test("someone who leaves at final scores is told that they keep the game, and taken home", async () => {
  using sam = await at("friends over");
  for (const button of ["Menu", "Leave this table"]) await sam.press(button);
  sam.sees("the hands you played stay with your games");
  await sam.press("Leave");
  sam.server.reply();
  await sam.wait();
  deepEqual(commands(sam), ["leave"]);
  equal(location.pathname, "/");
});

Deno.test("someone who comes back to a game that they left finds their seat marked so", async () => {
  using sam = await at("left");
  await sam.press("Menu");
  match(sam.all(".seat-list li")[0].textContent, /Sam.*has left/);
});
