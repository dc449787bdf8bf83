import { deepStrictEqual as equal } from "node:assert";
import { clock, daysOf, isDay, monthOf, weekday } from "./days.ts";

Deno.test("months turn over the year's end, and February knows its leap years", () => {
  equal([monthOf("2027-01-31", -1), monthOf("2027-01-31", 1)], ["2026-12-01", "2027-02-01"]);
  equal([daysOf("2027-02-01").length, daysOf("2028-02-01").at(-1)], [28, "2028-02-29"]);
  equal([weekday("2027-03-28"), weekday("2027-03-29")], [7, 1]);
});

Deno.test("only a whole, real date is a day", () => {
  equal(["2027-03-28", "2027-02-30", "2027-03", "soon"].map(isDay), [true, false, false, false]);
});

Deno.test("the countdown copes with the 25-hour day", () => {
  equal([clock(0), clock(3909), clock(90_000)], ["0:00:00", "1:05:09", "25:00:00"]);
});
