import { deepEqual, equal } from "node:assert/strict";
import { mount, visit } from "../../testing/page.tsx";
import { heldUp, refusal } from "../../testing/server.ts";
import { tableView } from "../../testing/views.ts";
import type { MatchChallenge, MatchResults } from "../api/types.ts";
import { awaitAnswers, hasNewAnswer, noteAnswersSeen } from "../app/challengeAnswers.ts";
import { MatchTiles } from "./MatchTiles.tsx";

const KNOCK = "POST /api/challenges/knock";
const ME = { "GET /api/me": { name: null, address: "https://games.example", reach: "anyone" } };
const game = () => ({ rules: tableView("scored").rules, levels: [null, "easy" as const], sizes: [1, 1] });
const invitation = (...names: string[]) => ({ ...game(), match: "m", began: false, names });

function finished(challenge: Partial<MatchChallenge>, others = ["Zoe"]): MatchResults {
  const scores = { points: [10, 10], bids: [0, 0], taken: [0, 0], total: 20 };
  return {
    ...game(),
    id: "m",
    invite: "m",
    club: null,
    challenge: { by: "Zoe", own: false, by_someone_here: false, ending: "usual", helped: [], ...challenge },
    started_by: null,
    started_at: 0,
    ends_at: null,
    closed: false,
    began: true,
    table: null,
    hands_played: 2,
    finished: others,
    waiting_for: [],
    results: [{
      ...scores,
      attempt: "a",
      name: "Sam",
      face: null,
      number: 1,
      own: true,
      place: 1,
      late: false,
    }],
    par: scores,
  };
}

Deno.test("final scores ask a nameless player's name, and then give a link with the game after its #", async () => {
  const view = tableView("over", { kind: "solo" });
  const link = ({ name = "" }) => ({ match: "m", code: `1${name}`, name });
  const answers = { ...ME, [`POST /api/tables/${view.id}/games/${view.game}/challenge`]: link };
  using sam = await visit("/table/1", { view, answers });
  await sam.wait(2000);
  await sam.press("Challenge a friend");
  await sam.fill("Your name", "Sam");
  await sam.press("Make the link");
  equal(sam.all(".share-text")[0].textContent.split("\n")[1], "https://games.example/challenge#1Sam");
  equal(hasNewAnswer(finished({ own: true })), true);
});

Deno.test("a reply in a browser that knows nobody asks who is there before it shows anything", async () => {
  const answers = {
    ...ME,
    [KNOCK]: invitation("Zoe", "Sam"),
    "POST /api/challenges/claim": { match: "m" },
    "GET /api/matches/m": finished({ helped: [1, 2], ending: "early" }),
    "GET /api/matches/m/link": { code: "1reply" },
  };
  using sam = await visit("/challenge#1reply", { answers });
  sam.sees("Sam has answered Zoe’s challenge");
  const link = location.href;
  await sam.press("I am Sam");
  deepEqual(sam.server.sent.at(-1)!.body, { link, player: 1 });
  sam.sees("Zoe had a hint or took a move back in hands 1 and 2. The first game was ended early");
  sam.sees("Zoe sees your result only when you send this link back.");
});

Deno.test("a damaged link says so, even with its # encoded, and a whole one can be pasted there", async () => {
  const knock = ({ link }: { link: string }) =>
    link.includes("whole") ? invitation("Zoe") : refusal(404, "wrong_code", "It is cut short.");
  using sam = await visit("/challenge%231cut", { answers: { ...ME, [KNOCK]: knock } });
  await sam.wait();
  sam.sees("It is cut short.");
  await sam.fill("The link that you were sent", "https://site.example/#/challenge/1whole");
  await sam.press("Open the link");
  sam.sees("Zoe challenges you");
});

Deno.test("Play tells of an answer until it has been seen: in the browser that challenged, or in any for a week", async () => {
  const match = finished({ own: true }, ["Raj"]);
  using zoe = await mount(<MatchTiles />, { answers: { "GET /api/matches": { matches: [match] } } });
  zoe.doesNotSee("Your challenge");
  equal(hasNewAnswer({ ...match, started_at: Date.now() / 1000 }), true);
  awaitAnswers(match.id);
  await zoe.reload();
  zoe.sees("Your challenge Raj has played New result");
  noteAnswersSeen(match);
  await zoe.reload();
  zoe.doesNotSee("Your challenge");
});

Deno.test("whoever has borrowed a phone is told what a link would do to its owner", async () => {
  const answers = {
    "GET /api/me": { ...ME["GET /api/me"], name: "Gran" },
    [KNOCK]: invitation("Zoe", "Sam"),
  };
  using raj = await visit("/challenge#1reply", { answers });
  raj.sees("This phone plays as Gran, who cannot play these cards once you have seen the results.");
  raj.doesNotSee("would change that name");
  await raj.fill("Your name", "Raj");
  raj.sees("This phone plays as Gran, and this would change that name.");
  await raj.reload();
  equal(raj.screen.getByLabelText<HTMLInputElement>("Your name").value, "Raj");
  // A tab that is closed takes its own storage with it, and nothing else must offer Gran that name.
  equal(JSON.stringify({ ...localStorage }).includes("Raj"), false);
});

Deno.test("a reply takes one answer at a time, and a failure is not shown over the next try", async () => {
  const claiming = heldUp();
  using sam = await visit("/challenge#1reply", { answers: { ...ME, [KNOCK]: invitation("Zoe", "Sam") } });
  await sam.press("I am Zoe");
  sam.sees("can’t be reached");
  sam.server.answers["POST /api/challenges/claim"] = claiming.answer;
  await sam.press("I am Sam");
  sam.doesNotSee("can’t be reached");
  equal((sam.button("I am Zoe") as HTMLButtonElement).disabled, true);
});
