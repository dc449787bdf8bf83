import { deepEqual, equal } from "node:assert/strict";
import { type Page, visit, withSetting } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers, tableView } from "../../testing/views.ts";
import type { MyGames } from "../api/types.ts";
import { learned } from "../app/preferences.ts";
import { lastRules, lastSolo } from "../setup/lastRules.ts";

const withOpenGame = realAnswers["GET /api/games"] as MyGames;
const noGames = { ...realAnswers, "GET /api/games": { ...withOpenGame, games: [], resume: null } };
const view = tableView("bidding");
const play = (page: Page) => page.tap(page.screen.getByRole("button", { name: "Play" }));
const dealt = (page: Page) =>
  page.server.sent.filter(({ what }) => what === "POST /api/tables").map(({ body }) => body);

Deno.test("a newcomer is offered the guided hand, and one tap deals a short game", async () => {
  using sam = await visit("/", { view, answers: noGames });
  sam.sees("New to the game?");
  sam.sees("Short game · 3 Normal computers");
  await play(sam);
  deepEqual(dealt(sam), [{ seats: 4, level: "normal", rules: { preset: "short" }, speed: "normal" }]);
  sam.sees("Hand 1 of");
});

Deno.test("Play deals as one last played", async () => {
  using _rules = withSetting(lastRules, { preset: "river", hook: false });
  using _table = withSetting(lastSolo, { seats: 2, level: "sharp" });
  using sam = await visit("/", { view, answers: noGames });
  sam.sees("River game · 1 Sharp computer");
  await play(sam);
  deepEqual(dealt(sam), [{ ...lastSolo.value, rules: lastRules.value, speed: "normal" }]);
});

Deno.test("after the guided hand's easy game, Play stays at that level", async () => {
  using _table = withSetting(lastSolo, lastSolo.value);
  using _newcomer = withSetting(learned, false);
  using sam = await visit("/table/1", { view: tableView("over", { kind: "lesson" }), answers: noGames });
  await sam.wait(1000);
  await sam.press("Play a short, easy game");
  equal(lastSolo.value.level, "easy");
});

Deno.test("a tap that comes before the list of games continues the open one", async () => {
  const listing = Promise.withResolvers();
  using sam = await visit("/", {
    view,
    answers: { ...realAnswers, "GET /api/games": () => listing.promise },
  });
  await play(sam);
  listing.resolve(withOpenGame);
  await sam.wait();
  deepEqual([location.pathname, dealt(sam)], [`/table/${withOpenGame.resume!.id}`, []]);
});

Deno.test("rules that need real cards lead to set-up, which says why", async () => {
  const unfit = () => refusal(422, "bad_rules", "Too many cards.");
  const answers = { ...noGames, "POST /api/tables": unfit, "POST /api/rules/preview": unfit };
  using sam = await visit("/", { answers });
  await play(sam);
  equal(location.pathname, "/new");
  sam.sees("Too many cards.");
});

Deno.test("old addresses lead to the tabs that replaced them", async () => {
  for (const [old, tab] of [["/friends", "/together"], ["/clubs/", "/together"], ["/guides", "/learn"]]) {
    using sam = await visit(old, { answers: realAnswers });
    await sam.wait();
    deepEqual([location.pathname, sam.all("[aria-current]")[0].getAttribute("href")], [tab, tab]);
  }
});

Deno.test("Play deals what was last set up, even if that was never dealt", async () => {
  using _rules = withSetting(lastRules, lastRules.value);
  using _table = withSetting(lastSolo, lastSolo.value);
  using sam = await visit("/new", { answers: noGames });
  await sam.press("Fewer players");
  await sam.tap(sam.screen.getByLabelText(/^River/));
  await sam.press("Home");
  sam.sees("River game · 2 Normal computers");
});
