import { deepStrictEqual as equal } from "node:assert";
import { visit, withSetting } from "../../testing/page.tsx";
import { tableView } from "../../testing/views.ts";
import { offlinePlay, outOfReach } from "../api/onPhone.ts";
import type { DailyCalendar, DailyResult } from "../api/types.ts";

const calendar: DailyCalendar = {
  today: "2027-03-27",
  first_day: "2026-01-01",
  other_numbers: { "2027-03-20": 12, "2027-03-21": null },
  seconds_left: 60,
  streak: 0,
  best_streak: 0,
  days: [{ day: "2027-03-26", table: "servers", score: null }],
};
const answers = { "GET /api/daily": calendar };

Deno.test("a day has the world's number, unless it had other cards", async () => {
  for (const [day, name] of [["27", "Daily Deal #451"], ["20", "Daily Deal #12"], ["21", "Daily Deal"]]) {
    using sam = await visit(`/daily/2027-03-${day}`, { answers });
    equal(sam.all("h1")[0].textContent, name);
  }
});

Deno.test("a link to a day without a deal says why, and offers today", async () => {
  for (
    const [day, why] of [["2027-03-28", "has not begun"], ["2001-01-01", "before"], [
      "2027-02-30",
      "not a date",
    ]]
  ) {
    using sam = await visit(`/daily/${day}`, { answers });
    sam.sees(why);
    sam.button("Today’s deal");
  }
});

Deno.test("the deal is asked for by its day, and again unaided if there is no answer", async () => {
  using _ = withSetting(outOfReach, false);
  using sam = await visit("/daily", { answers });
  await sam.press("Play today’s deal");
  await sam.wait(3_000);
  sam.sees("Shuffling…");
  equal(sam.server.sent, Array(2).fill({ what: "POST /api/daily", body: { day: "2027-03-27" } }));
});

Deno.test("with no signal, an attempt that is on the server is not offered again", async () => {
  using sam = await visit("/daily/2027-03-26", { answers });
  sam.button("Finish your hand");
  delete sam.server.answers["GET /api/daily"];
  using _playing = withSetting(offlinePlay, true);
  using _lost = withSetting(outOfReach, true);
  await sam.wait();
  sam.sees("is on the server");
  equal(sam.buttons("Finish your hand"), []);
});

Deno.test("yesterday's unfinished hand is offered from today's page", async () => {
  using sam = await visit("/daily", { answers });
  await sam.press("Finish Daily Deal #450");
  equal(sam.button("Finish your hand").getAttribute("href"), "/table/servers");
});

Deno.test("a day that has passed is played as practice, which is placed among the others and does not count", async () => {
  const score = { bid: 2, taken: 2, points: 12 };
  const comparison = { players: 1, ahead: 0, level: 1, behind: 0, bids: [] };
  const result: DailyResult = { table: "t", practice: true, score, comparison, par: { sharp: score } };
  const view = tableView("over", { id: "t", kind: "practice", day: "2027-03-25" });
  const practice = { "POST /api/daily/2027-03-25/practice": view, "GET /api/daily/2027-03-25": result };
  using sam = await visit("/daily/2027-03-25", { view, answers: { ...answers, ...practice } });
  await sam.press("Play it as practice");
  await sam.wait(1000);
  await sam.press("See how you compare");
  sam.sees("It would have come joint 1st of 2");
  sam.sees("This was practice, and does not count.");
  sam.button("Thursday, March 25: not played");
});
