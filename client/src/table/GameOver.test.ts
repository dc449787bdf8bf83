import { deepEqual } from "node:assert/strict";
import { type Page, visit } from "../../testing/page.tsx";
import { tableView } from "../../testing/views.ts";

const NAMES = ["Sam", "Ada", "Ben", "Cleo"];
const named = (page: Page, part: string) => page.all(`${part} bdi`).map((name) => name.textContent);

Deno.test("final scores have a podium, on which the player goes before those level with them", async () => {
  const result = { names: NAMES, seat: 3, totals: [5, 30, 20, 5], ranks: [3, 1, 2, 3], winners: [1] };
  using cleo = await visit("/table/1", { view: tableView("over", result) });
  deepEqual([named(cleo, ".podium"), named(cleo, ".standings")], [["Ada", "Ben", "You"], ["Sam"]]);
  cleo.sees("You came 3rd, 25 points behind");
  deepEqual(cleo.all(".button-main"), cleo.buttons("Play again"));
});

Deno.test("a game that ended before any score has no podium and no report", async () => {
  const unplayed = { winners: [], points: null, ended_early: true, played_hand: false };
  using sam = await visit("/table/1", { view: tableView("over", unplayed) });
  sam.sees("No hand was finished");
  deepEqual([sam.all(".podium"), sam.buttons("Report"), sam.buttons("The last hand")], [[], [], []]);
});

Deno.test("a tie has two winners", async () => {
  const result = { names: NAMES, seat: 0, totals: [5, 20, 20, 0], ranks: [3, 1, 1, 4], winners: [1, 2] };
  using sam = await visit("/table/1", { view: tableView("over", result) });
  sam.sees("Ada and Ben share the win");
  deepEqual(sam.screen.getAllByText("1st").length, 2);
});
