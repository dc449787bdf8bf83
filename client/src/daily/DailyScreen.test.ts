import { deepStrictEqual as equal } from "node:assert";
import { visit, withSetting } from "../../testing/page.tsx";
import { offlinePlay, outOfReach } from "../api/onPhone.ts";
import type { DailyCalendar } from "../api/types.ts";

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
