import { deepEqual, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";
import type { ListedGame, MyGames, ProgressPage } from "../api/types.ts";

const mine = realAnswers["GET /api/games"] as MyGames;
const won: ListedGame = {
  ...mine.games[0],
  status: "over",
  ranks: [1, 2, 3, 4],
  totals: [66, 9, 8, 7],
  won: true,
};

function answers(games: Partial<MyGames>, progress: Partial<ProgressPage> = {}) {
  const page = { status: "ready", games: [], habits: [], results: [], hands_needed: 0, ...progress };
  return { ...realAnswers, "GET /api/games": { ...mine, hands: 30, ...games }, "GET /api/progress": page };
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

Deno.test("a weaker half is named only after enough hands, and only if there is one", async () => {
  const cases: [Partial<ProgressPage>, string][] = [
    [{ accuracy: 47, bidding: 70 }, "Bidding is your weaker half"],
    [{ accuracy: 47, bidding: 90 }, "Card play is your weaker half"],
    [{ accuracy: 80, bidding: 90 }, "Get better"],
    [{ accuracy: 47, bidding: 70, hands_needed: 3 }, "Get better"],
  ];
  for (const [progress, advice] of cases) {
    using sam = await visit("/you", { answers: answers({}, progress) });
    sam.sees(advice);
  }
});

Deno.test("the habit under a weaker half is one of that half", async () => {
  const habits = [{ id: "overbidding", title: "Too high" }, { id: "ducking-low", title: "Ducking low" }];
  const progress = { accuracy: 47, bidding: 90, habits } as Partial<ProgressPage>;
  using sam = await visit("/you", { answers: answers({}, progress) });
  equal(
    sam.button("Card play is your weaker half Ducking low").getAttribute("href"),
    "/practice/ducking-low",
  );
});

Deno.test("the figure is of the games that its sentence speaks of", async () => {
  const change = { games: 10, first: 61, latest: 84 };
  using sam = await visit("/you", { answers: answers({}, { accuracy: 70, change }) });
  sam.sees("84 Your accuracy In your last 10 games. In your first 10 it was 61.");
});

Deno.test("a slow coach keeps nobody from their games", async () => {
  using sam = await visit("/you", {
    answers: { ...answers({}), "GET /api/progress": () => new Promise(() => {}) },
  });
  await sam.wait(1000);
  sam.sees("Against Easy");
  sam.sees("The coach is going through your hands");
});
