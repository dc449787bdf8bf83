import { deepStrictEqual as equal } from "node:assert";
import type { DailyCalendar } from "../types.ts";
import { withAttempts } from "./calendar.ts";

const score = { bid: 1, taken: 1, points: 11 };
const attempt = (date: number, table: string) => ({ day: `2027-03-0${date}`, table, score });
const servers = { days: [attempt(1, "a"), attempt(2, "b")], streak: 2, best_streak: 2 } as DailyCalendar;

Deno.test("a streak runs on from the server's days through the phone's, and ends as it would there", () => {
  const own = [attempt(2, "c"), attempt(3, "d"), { ...attempt(4, "e"), score: null }];
  const { days, streak, best_streak } = withAttempts(servers, own, "2027-03-04");
  equal([days.map(({ table }) => table).join(""), streak, best_streak], ["acde", 3, 3]);
  equal(withAttempts(servers, own, "2027-03-05").streak, 0);
});
