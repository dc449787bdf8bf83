import { deepEqual } from "node:assert/strict";
import { visit, withSetting } from "../../testing/page.tsx";
import { realAnswers, tableView } from "../../testing/views.ts";
import { lastFriendsSeats, lastRules } from "../setup/lastRules.ts";
import { lengthOf } from "../setup/lengths.ts";

const at = (name: string, changes = {}, answers = {}) =>
  visit("/table/1", { view: tableView(name, changes), answers: { ...realAnswers, ...answers } });

Deno.test("the host sets the seats, the clock and the length, and the next table starts from them", async () => {
  using _seats = withSetting(lastFriendsSeats, 4);
  using _rules = withSetting(lastRules, {});
  using sam = await at("lobby");
  await sam.press("More players");
  await sam.wait(1000);
  await sam.reply();
  for (const label of ["30 s", /^Short/]) {
    await sam.tap(sam.screen.getByLabelText(label));
    await sam.reply();
  }
  const settings = [{ seats: 5 }, { clock: 30 }, { rules: lastRules.value }];
  deepEqual(sam.server.sent, settings.map((body) => ({ what: "settings", body })));
  deepEqual([lastFriendsSeats.value, lengthOf(lastRules.value)?.game], [5, "Short game"]);
});

Deno.test("the host sets the level of every open seat, or of one", async () => {
  using sam = await at("lobby");
  await sam.tap(sam.screen.getByRole("radio", { name: "Easy" }));
  await sam.tap(sam.all(".seat-list button")[3]);
  await sam.tap(sam.screen.getByRole("radio", { name: "Sharp" }));
  const levels = [{ seat: 2, level: "easy" }, { seat: 3, level: "easy" }, { seat: 3, level: "sharp" }];
  deepEqual(sam.server.sent, levels.map((body) => ({ what: "level", body })));
});

Deno.test("the host moves a guest round the table, and removes them", async () => {
  const [host, guest, third, fourth] = tableView("lobby").names;
  using sam = await at("lobby");
  await sam.press("Mum");
  await sam.choose("Plays after", "Open seat 3");
  for (const button of ["Remove from the table", "Remove"]) await sam.press(button);
  deepEqual(sam.server.sent, [
    { what: "order", body: { names: [host, third, guest, fourth] } },
    { what: "unseat", body: { seat: 1, name: "Mum" } },
  ]);
});

Deno.test("a guest sees what the host has set, and can change none of it", async () => {
  using sam = await at("guest", { clock: 30 });
  deepEqual(sam.texts(".occupant-name"), ["Mum host", "Sam you", "Open seat Normal", "Open seat Normal"]);
  sam.sees("30 seconds for each move");
  sam.sees("13 hands");
  deepEqual(sam.all(".seat-list button, .seats-choice, input[type=radio]"), []);
});

Deno.test("an invitation says when only this computer can open it", async () => {
  const me = { ...realAnswers["GET /api/me"], reach: "this-computer" };
  using sam = await at("lobby", {}, { "GET /api/me": me });
  sam.sees("Only this computer can open it");
});
