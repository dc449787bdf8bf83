import { deepStrictEqual as equal } from "node:assert";
import type { DailyResult } from "../api/types.ts";
import { resultToShare, standing as inWords, strip } from "./results.ts";

const score = { bid: 2, taken: 2, points: 12 };

function standing(ahead: number, level: number, behind: number): string {
  const comparison = { players: ahead + level + behind, ahead, level, behind, bids: [] };
  const result: DailyResult = { table: "t", practice: false, score, comparison, par: { sharp: score } };
  return inWords(result, false);
}

Deno.test("someone alone is compared with the computers", () => {
  equal(standing(0, 1, 0), "You matched Sharp.");
});

Deno.test("a standing owns up to its ties", () => {
  equal(standing(1, 1, 3), "2nd of 5.");
  equal(standing(0, 3, 0), "Everyone had the same score: 3 of you.");
  equal(standing(0, 2, 3), "Joint 1st of 5, level with 1 other.");
  equal(standing(2, 4, 0), "Joint 3rd of 6, level with 3 others.");
});

Deno.test("what is shared reads the same whatever the bid was", () => {
  for (const bid of [0, 3]) {
    equal(resultToShare({ bid, taken: bid, points: 10 + bid }, null, 4), "Made my bid · 4-day streak");
    equal(resultToShare({ bid, taken: 1, points: 0 }, null, 1), "Missed my bid");
  }
});

Deno.test("the strip does not show which cards were forced", () => {
  const free = [0, 1, 2, 3, 4, 5, 6].map((trick) => ({ trick, verdict: "best" as const }));
  equal(strip(free), strip(free.slice(0, 1)));
  equal(strip([{ trick: 0, verdict: "slip" }, { trick: 3, verdict: "mistake" }]), "🟨🟩🟩🟥🟩🟩🟩");
});
