import { deepEqual, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { skillAfter } from "../../testing/skill.ts";
import { realAnswers } from "../../testing/views.ts";
import type { ListedGame, MyGames, ProgressPage, SkillPage } from "../api/types.ts";

const mine = realAnswers["GET /api/games"] as MyGames;
const won: ListedGame = {
  ...mine.games[0],
  status: "over",
  ranks: [1, 2, 3, 4],
  totals: [66, 9, 8, 7],
  won: true,
};

function answers(games: Partial<MyGames>, progress: Partial<ProgressPage> = {}, skill = skillAfter([])) {
  const page = { status: "ready", games: [], habits: [], results: [], hands_needed: 0, ...progress };
  return {
    ...realAnswers,
    "GET /api/games": { ...mine, hands: 30, ...games },
    "GET /api/progress": page,
    "GET /api/skill": skill,
  };
}

Deno.test("the old addresses of games and progress lead here", async () => {
  for (const old of ["/games", "/progress"]) {
    using sam = await visit(old, { answers: answers({}) });
    await sam.wait();
    sam.sees("Against Easy");
    equal(location.pathname, "/you");
  }
});

Deno.test("ten games show at first, each with its place and score", async () => {
  const games = Array.from({ length: 12 }, (_, game) => ({ ...won, game }));
  using sam = await visit("/you", { answers: answers({ games, finished: 12, wins: 12 }) });
  sam.sees("12 games · 12 won");
  equal(sam.buttons("1st Against Easy Today 66").length, 10);
  await sam.press("Older games");
  deepEqual([sam.buttons("Against Easy").length, sam.buttons("Older games").length], [12, 0]);
});

Deno.test("skill is placed among the levels, in words and on a chart", async () => {
  using sam = await visit("/you", { answers: answers({}, {}, skillAfter([null, 2.9, 3.4, 4.6])) });
  sam.sees("4.6 Your skill Better than Normal. Keen is next.");
  const chart = sam.screen.getByRole("img", { name: "Your skill over 3 games, from 2.9 to 4.6" });
  equal(chart.textContent, "KeenNormalSteadyEasy");
});

Deno.test("a skill that is not yet known or sure says so, and the ends of the scale have no next", async () => {
  const cases: [SkillPage, string][] = [
    [skillAfter([null]), "– Your skill It shows after a few more hands"],
    [skillAfter([1], { provisional: true }), "1.0 Your skill, provisionally Gentle is a good match for you."],
    [skillAfter([7]), "7.0 Your skill Sharp is a good match for you."],
  ];
  for (const [skill, words] of cases) {
    using sam = await visit("/you", { answers: answers({}, {}, skill) });
    sam.sees(words);
  }
});

Deno.test("a weaker half leads to its practice, or to a habit of that half", async () => {
  const habits = [{ id: "ducking-low", title: "Ducking low" }] as ProgressPage["habits"];
  const cases: [Partial<SkillPage>, string, string][] = [
    [{ weaker: "bids" }, "Bidding is your weaker half", "/practice/bids"],
    [{ weaker: "cards" }, "Card play is your weaker half Ducking low", "/practice/ducking-low"],
    [{}, "Your bidding and card play are about even", "/practice/ducking-low"],
    [{ provisional: true }, "Get better", "/practice/ducking-low"],
  ];
  for (const [skill, advice, address] of cases) {
    using sam = await visit("/you", { answers: answers({}, { habits }, skillAfter([4], skill)) });
    equal(sam.button(advice).getAttribute("href"), address);
  }
});

Deno.test("a slow coach keeps nobody from their games", async () => {
  const never = () => new Promise(() => {});
  using sam = await visit("/you", {
    answers: { ...answers({}), "GET /api/progress": never, "GET /api/skill": never },
  });
  await sam.wait(1000);
  sam.sees("Against Easy");
  sam.sees("The coach is going through your hands");
});

Deno.test("older games are still listed after a look at one of them", async () => {
  const games = Array.from({ length: 12 }, (_, game) => ({ ...won, game }));
  using sam = await visit("/you", { answers: answers({ games }) });
  await sam.press("Older games");
  await sam.tap(sam.buttons("Against Easy")[11]);
  await sam.back();
  equal(sam.buttons("Against Easy").length, 12);
});

Deno.test("an attempt at a match is listed with its points and no place", async () => {
  const games: ListedGame[] = [{
    ...won,
    kind: "match",
    won: false,
    winners: [],
    ranks: won.ranks.map(() => null),
  }];
  using sam = await visit("/you", { answers: answers({ games }) });
  sam.button("Against Easy Today · A match · 66 points");
  deepEqual([sam.buttons("1st"), sam.all(".game-won")], [[], []]);
});

Deno.test("habits that have not come say why", async () => {
  const down = () => Promise.reject(new TypeError());
  using sam = await visit("/you", { answers: { ...answers({}), "GET /api/progress": down } });
  await sam.press("Habits and results");
  sam.sees("can’t be reached");
});

Deno.test("a game is removed after a second yes", async () => {
  using sam = await visit("/you", { answers: answers({ games: [won] }) });
  for (const button of ["Edit", "Remove"]) await sam.press(button);
  const removal = `POST /api/tables/${won.id}/games/1/remove`;
  Object.assign(sam.server.answers, answers({ games: [], hands: 0 }), { [removal]: {} });
  await sam.press("Remove");
  equal(sam.server.sent.at(-1)!.what, removal);
  sam.sees("No games yet");
});

Deno.test("a shared win is listed as first, and its sheet marks both winners", async () => {
  const tie = { status: "over" as const, ranks: [1, 1, 3, 4], totals: [20, 20, 8, 7], winners: [0, 1] };
  const sheet = { [`GET /api/tables/${won.id}/games/1/sheet`]: { ...realAnswers["a sheet"], ...tie } };
  using sam = await visit("/you", { answers: { ...answers({ games: [{ ...won, ...tie }] }), ...sheet } });
  await sam.press("1st");
  equal(sam.screen.getAllByRole("img", { name: "Winner" }).length, 2);
});

Deno.test("a pad that was handed on is listed as still being played", async () => {
  const handedOn: ListedGame = { ...mine.games[0], kind: "pad", seat: null, seated: false };
  using sam = await visit("/you", { answers: answers({ games: [handedOn] }) });
  sam.sees("Hand 1 of 13");
});
