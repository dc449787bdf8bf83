import { deepEqual, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";

const NAMES = ["Zoë", "Raj", "Mei", "Jo", "Gran", "Lotte", "Max", "Omar", "Sam"];

function club(ratings: number[], changes = {}) {
  const roster = NAMES.map((name, place) => ({ player: place + 1, name, face: place ? null : "owl" }));
  const standings = ratings.map((rating, place) => ({ ...roster[place], rating, played: 10, won: 1 }));
  const records = [{ feat: "highest_score", name: "Raj", value: 131, day: "2026-03-01" }];
  const page = { id: "ours", name: "Ours", you: 9, games: 10, roster, standings, records };
  return {
    "GET /api/clubs/ours": { ...page, claims: [], open_rooms: [], years: [], latest: null, ...changes },
  };
}

Deno.test("a club's page shows its leader and the first places, and the rest is a tap away", async () => {
  using sam = await visit("/clubs/ours", { answers: club(NAMES.map((_, place) => 1600 - place)) });
  const names = () => sam.all("tbody th").map((name) => name.textContent);
  sam.sees("Zoë is top of the club");
  equal(sam.all(".club-leader [data-face=owl]").length, 1);
  deepEqual(names(), [...NAMES.slice(0, 6), "You"]);
  await sam.press("Show 2 more players");
  equal(names().length, 9);
  sam.doesNotSee("Highest score");
  await sam.press("All-time records");
  sam.sees("Highest score");
});

Deno.test("those who are level lead together, and an open table is the thing to do", async () => {
  const open_rooms = [{ id: "1", invite: "abc", names: ["Mei"], has_seat_free: true }];
  using sam = await visit("/clubs/ours", { answers: club([1510, 1510, 1480], { open_rooms }) });
  sam.sees("Zoë and Raj are top of the club");
  deepEqual(sam.all(".button-main"), sam.buttons("Mei has a table open"));
  equal(sam.buttons("Start a table").length, 1);
});
