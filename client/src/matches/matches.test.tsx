import { deepEqual, doesNotMatch, equal } from "node:assert/strict";
import { mount, visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers, tableView } from "../../testing/views.ts";
import type { MatchResult, MatchResults, TwoPlays } from "../api/types.ts";
import { ClubMatch } from "./ClubMatch.tsx";
import { MatchTiles } from "./MatchTiles.tsx";
import { headline } from "./standing.ts";

/** Each hand is a bid and the tricks taken. */
function scores(...hands: [number, number][]) {
  const points = hands.map(([bid, taken]) => bid === taken ? 10 + bid : 0);
  const [bids, taken] = [0, 1].map((part) => hands.map((hand) => hand[part]));
  return { points, bids, taken, total: points.reduce((sum, each) => sum + each, 0) };
}

function row(name: string, place: number | null, ...hands: [number, number][]): MatchResult {
  return {
    ...scores(...hands),
    attempt: name,
    name,
    face: null,
    number: 1,
    own: name === "Sam",
    place,
    late: false,
  };
}

/** Sam has played two hands of three. */
function match(changes: Partial<MatchResults> = {}): MatchResults {
  return {
    id: "m",
    invite: "link",
    club: null,
    challenge: null,
    started_by: "Zoe",
    started_at: Date.now() / 1000,
    ends_at: null,
    closed: false,
    rules: tableView("scored").rules,
    levels: [null, "easy", "easy"],
    sizes: [6, 5, 4],
    began: true,
    table: "t",
    hands_played: 2,
    finished: ["Zoe"],
    waiting_for: ["Raj"],
    results: [row("Zoe", 1, [0, 0], [2, 2]), row("Sam", 2, [1, 0], [2, 2]), row("Raj", null, [3, 3])],
    par: scores([0, 0]),
    ...changes,
  };
}

Deno.test("a match's page has the grid so far, the hand that made the gap, and the way back to the table", async () => {
  using sam = await visit("/matches/m", { answers: { "GET /api/matches/m": match() } });
  sam.sees("Zoe leads by 10");
  sam.sees("After hand 2 of 3 · Still to finish: Raj");
  const cells = sam.all("tbody tr").map((line) => [...line.children].map((cell) => cell.textContent).join());
  deepEqual(cells, ["Zoe,10,12,,22", "You,×,12,,12", "Raj,13,,,13", "Sharp,10,,,–"]);
  equal(
    sam.button("With 6 cards Zoe bid 0 and you bid 1").getAttribute("href"),
    "/matches/m/hands/1?other=Zoe",
  );
  deepEqual([sam.all(".button-main"), sam.buttons("Share the results")], [sam.buttons("Continue"), []]);

  sam.server.answers["GET /api/matches/m"] = match({ par: scores([0, 0], [1, 1]) });
  await sam.wait(2000);
  equal(sam.all(".match-par .match-total")[0].textContent, "21");
});

Deno.test("a match's headline claims no more than has happened", () => {
  const said = (changes: Partial<MatchResults>) => headline(match(changes)).replace(/[\u2068\u2069]/g, "");
  const level = [row("Zoe", 1, [0, 0]), row("Sam", 1, [0, 0])];
  equal(said({ results: level }), "You and Zoe share the lead");
  const over = { closed: true, hands_played: 3 };
  equal(said({ ...over, results: level }), "You and Zoe share the win");
  equal(said(over), "Zoe wins");
  // Someone who is late sees the others only as far as they have come themselves.
  equal(said({ closed: true }), "Zoe leads by 10");
  equal(said({ results: [row("Sam", 1, [0, 0]), row("Raj", null)] }), "You have 10 points");
  equal(said({ results: [row("Zoe", null)], hands_played: 0 }), "Zoe has played");
});

Deno.test("a match's link begins nothing until its reader has given a name and tapped Play", async () => {
  const answers = {
    "GET /api/me": { ...realAnswers["GET /api/me"], name: null },
    "POST /api/matches/knock": match({ began: false, hands_played: 0 }),
    "POST /api/matches/join": refusal(409, "table_full", "It is full."),
  };
  using sam = await visit("/match/link", { answers });
  sam.sees("Zoe’s match");
  await sam.press("Play");
  deepEqual(sam.server.sent.map(({ what }) => what), ["POST /api/matches/knock"]);
  await sam.fill("Your name", "Sam");
  await sam.press("Play");
  deepEqual(sam.server.sent.at(-1)?.body, { invite: "link", name: "Sam" });
  sam.sees("It is full.");
});

Deno.test("a match's last hand shows how the others did, and leads to the results and to no rematch", async () => {
  const view = tableView("over", { kind: "match", match: "m", hand_number: 1, hand_count: 1 });
  using sam = await visit("/table/t", { view, answers: { "GET /api/matches/m": match() } });
  sam.sees("Zoe +10 · Raj +13 · Sharp +10");
  doesNotMatch(sam.screen.getByRole("log").textContent, /\bwins?\b/);
  deepEqual([sam.button("See how you compare").getAttribute("href"), sam.buttons("Play again")], [
    "/matches/m",
    [],
  ]);
});

Deno.test("two plays are shown from the trick in which they parted", async () => {
  const play = (name: string, ...own: string[]) => ({
    attempt: name,
    name,
    own: name === "Sam",
    bids: [2, 0],
    tricks: own.map((card, at) => ({ seats: [0, 1], cards: [card, `${at + 2}C`], winner: 0 })),
    taken: 3,
    points: 0,
  });
  const two: TwoPlays = {
    number: 2,
    seat: 0,
    hand: ["AS", "KS", "QS"],
    trump: "S",
    plays: [play("Sam", "AS", "KS", "QS"), play("Zoe", "AS", "QS", "KS")],
    parted: { trick: 2, seat: 0, moves: ["KS", "QS"], held: ["KS", "QS"] },
  };
  const answers = { "GET /api/matches/m": match(), "GET /api/matches/m/hands/2": two };
  using sam = await visit("/matches/m/hands/2?other=Zoe", { answers });
  sam.sees("The plays part in trick 2");
  deepEqual(sam.all(".plays > table th").map((step) => step.textContent), ["2", "3"]);
  deepEqual(sam.all(".plays-parting").map((card) => card.textContent), ["K", "Q"]);

  const hand = { status: "ready", progress: 1, seat: 0, bids: [2], taken: [3], at_table: true };
  sam.server.answers["GET /api/tables/t/games/1/hands/2/review"] = hand;
  await sam.press("Review hand");
  await sam.press("Back");
  equal(location.pathname, "/matches/m/hands/2");
});

Deno.test("after paging through the hands, the arrow goes back to the results", async () => {
  using sam = await visit("/matches/m", { answers: { "GET /api/matches/m": match() } });
  await sam.tap(sam.all("a.match-cell")[0]);
  await sam.press("Next hand");
  equal(sam.button("Back").getAttribute("href"), null, "A link would add to the history");
  await sam.press("Back");
  equal(location.pathname, "/matches/m");
});

Deno.test("Play shows a match that waits for the reader before one that waits for others, and none that is done", async () => {
  const matches = [
    match({ id: "done", hands_played: 3, waiting_for: [] }),
    match({ id: "theirs", hands_played: 3 }),
    match({ id: "old", started_at: 0 }),
    match({ id: "own", began: false, hands_played: 0 }),
  ];
  using sam = await mount(<MatchTiles />, { answers: { "GET /api/matches": { matches } } });
  deepEqual(sam.all("a").map((tile) => tile.getAttribute("href")), ["/matches/own", "/matches/theirs"]);
  sam.sees("Still to finish: Raj");
});

Deno.test("only a keeper is offered a weekly match, and one tap starts it", async () => {
  const path = "/api/clubs/c/weekly-match";
  const answers = { [`GET ${path}`]: { level: null, current: null, previous: null } };
  {
    using member = await mount(<ClubMatch club="c" keeper={false} />, { answers });
    member.doesNotSee("weekly");
  }
  using keeper = await mount(<ClubMatch club="c" keeper />, { answers });
  const on = { level: "normal", current: match({ club: { id: "c", name: "Ours" } }), previous: null };
  Object.assign(keeper.server.answers, { [`GET ${path}`]: on, [`POST ${path}`]: on });
  await keeper.press("Start a weekly match");
  deepEqual(keeper.server.sent, [{ what: `POST ${path}`, body: { on: true, level: "normal" } }]);
  keeper.sees("This week’s match");
});
