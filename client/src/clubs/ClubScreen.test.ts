import { deepEqual, equal } from "node:assert/strict";
import { CLUB, clubPage, NAMES, season, standings } from "../../testing/club.ts";
import { type Page, visit } from "../../testing/page.tsx";
import { realAnswers, tableView } from "../../testing/views.ts";
import type { ClubPage } from "../api/types.ts";

const open = (club: ClubPage, path = "/clubs/ours", answers = {}) =>
  visit(path, { answers: { ...realAnswers, [`GET ${CLUB}`]: club, ...answers } });
const texts = (page: Page, selector: string) => page.all(selector).map((each) => each.textContent);
const fresh = [season(2027, []), season(2026, [30, 20, 10])];

Deno.test("a club's page shows who leads the season, the first places and the reader, and no rating", async () => {
  using sam = await open(clubPage([season(2027, NAMES.map((_, line) => 30 - line), { best: 8 })]));
  sam.sees("Zoë leads the season");
  sam.sees("Best 8 games count");
  equal(sam.all(".spotlight [data-face=owl]").length, 1);
  deepEqual(texts(sam, ".season-race .club-who"), [...NAMES.slice(0, 6), "You"]);
  sam.doesNotSee("1510");
});

Deno.test("those who are level lead together, and an open table is the thing to do", async () => {
  const open_rooms = [{
    id: "1",
    invite: "abc",
    names: ["Mei"],
    has_seat_free: true,
    is_pad: false,
    yours: false,
  }];
  using sam = await open(clubPage([season(2027, [5, 5, 2])], { open_rooms }));
  sam.sees("Zoë and Raj lead the season");
  deepEqual(sam.all(".button-main"), sam.buttons("Mei has a table open"));
  equal(sam.buttons("Start a table").length, 1);
});

Deno.test("Play leads to a new champion, who is celebrated for one visit and then named above the fresh season", async () => {
  const club = clubPage(fresh, { celebration: fresh[1] });
  using sam = await open(club, "/", {
    "GET /api/clubs": [club],
    [`POST ${CLUB}/celebrated`]: () => Object.assign(club, { celebration: null }),
  });
  deepEqual(sam.all(".play-more > :first-child"), sam.buttons("The season has a champion"));
  await sam.press("The season has a champion");
  await sam.wait(20_000);
  deepEqual(sam.server.sent.map(({ body }) => body), [{ last: "2026-12-31" }]);
  equal(sam.all(".confetti, .podium").length, 2);
  await sam.reload();
  equal(sam.all(".confetti, .podium").length, 0);
  sam.sees("Zoë is the champion");
  sam.sees("Nobody has a point yet");
  deepEqual(texts(sam, "tbody th"), NAMES.slice(0, 3));
});

Deno.test("a title that the points do not explain is said to be won on wins", async () => {
  const close = season(2026, [30, 20]);
  close.standings[1].points = 30;
  using sam = await open(clubPage(fresh), "/clubs/ours/seasons/2026-05-01", {
    [`GET ${CLUB}/seasons/2026-05-01`]: close,
  });
  sam.sees("Zoë is the champion!Ahead on wins");
  await sam.press("Share the standings");
  sam.sees("1. Zoë 30 2. Raj 30 2 games · Ahead on wins");
});

Deno.test("the roll of honour names each season's champions, and the long absent are folded away", async () => {
  const winter = season(2025, [7, 7], { first: "2025-10-01", name: "Winter" });
  const all = standings([40, 30, 20]).map((row) => ({ ...row, absent: row.name === "Raj" }));
  using sam = await open(clubPage([...fresh, winter], { standings: all }), "/clubs/ours/history");
  sam.sees("Zoë 2026 · 30 points");
  sam.sees("Zoë and Raj Winter · 7 points");
  sam.sees("Highest score");
  deepEqual(texts(sam, "tbody th"), ["Zoë", "Mei"]);
  await sam.press("Show 1 who has not played for a year");
  deepEqual(texts(sam, "tbody th"), ["Zoë", "Raj", "Mei"]);
});

Deno.test("a table or pad of which the club was not told is not opened twice", async () => {
  const club = clubPage(fresh);
  const ways = {
    tables: ["Start a table", "Open the table"],
    pads: ["Score pad", "Gran", "Jo", "Start the sheet"],
  };
  for (const [rooms, buttons] of Object.entries(ways)) {
    using sam = await open(club, "/clubs/ours", { [`POST /api/${rooms}`]: tableView("lobby") });
    for (const button of buttons) await sam.press(button);
    sam.sees("can’t be reached");
    sam.server.answers[`POST ${CLUB}/rooms`] = club;
    await sam.press(buttons.at(-1)!);
    deepEqual(sam.server.sent.map(({ what }) => what.split("/").at(-1)), [rooms, "rooms", "rooms"]);
  }
});

Deno.test("the names picked for a club's pad outlast a reload", async () => {
  using sam = await open(clubPage(fresh), "/clubs/ours/pad");
  await sam.press("Gran");
  await sam.reload();
  equal(sam.screen.getByLabelText<HTMLInputElement>("Player 1").value, "Gran");
});
