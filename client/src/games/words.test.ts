import { deepEqual } from "node:assert/strict";
import { when } from "./words.ts";

Deno.test("a game's day goes by the calendar, and a weekday never means two days", () => {
  const friday = new Date(2027, 0, 15, 0, 10);
  const lateOn = (day: number) => when(new Date(2027, 0, day, 23, 50).getTime() / 1000, friday);
  deepEqual([15, 14, 9].map(lateOn), ["Today", "Yesterday", "Saturday"]);
  deepEqual([8, 0].map((day) => lateOn(day).match(/\d+/g)), [["8"], ["31", "2026"]]);
});
