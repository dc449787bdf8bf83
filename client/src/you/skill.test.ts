import { deepEqual, equal } from "node:assert/strict";
import { visit, withSetting } from "../../testing/page.tsx";
import { skillAfter } from "../../testing/skill.ts";
import { realAnswers, tableView } from "../../testing/views.ts";
import type { SkillPage } from "../api/types.ts";
import { lastSolo } from "../setup/lastRules.ts";

const view = tableView("over", { game: 2 });
const after = (figures: (number | null)[], changes = {}) => skillAfter(figures, changes, view.id);

function answers(skill: SkillPage, finished = 5) {
  const games = { ...realAnswers["GET /api/games"], resume: null, finished };
  return { ...realAnswers, "GET /api/games": games, "GET /api/skill": skill };
}

Deno.test("final scores say how skill moved, but only if it was this game that moved it", async () => {
  const cases: [SkillPage, string][] = [
    [after([4.5, 4.6]), "Your skill is 4.6 up 0.1 Report"],
    [after([4.9, 4.6]), "Your skill is 4.6 down 0.3 Report"],
    [after([4.6, 4.6]), "Your skill is 4.6 no change Report"],
    [after([null, 3.2], { provisional: true }), "Your skill is about 3.2 Report"],
    [after([null, null]), "Too soon to tell your skill Report"],
    [after([4.5, 4.6, 4.8]), "Your skill is 4.8 Report"],
    [skillAfter([4.5, 4.6]), "Your skill is 4.6 Report"],
  ];
  for (const [skill, words] of cases) {
    using sam = await visit("/table/1", { view, answers: answers(skill) });
    sam.button(words);
  }
});

Deno.test("set-up ticks the levels beaten and marks the next, and any can be chosen", async () => {
  using _table = withSetting(lastSolo, { seats: 4, level: "easy" });
  using sam = await visit("/new", { answers: answers(after([4.6], { beaten: ["gentle", "normal"] })) });
  deepEqual(
    sam.all(".level-choice label").map((label) => label.textContent.replace(/\s+/g, " ").trim()),
    ["Gentle beaten", "Easy", "Steady", "Normal beaten", "Keen next for you", "Tough", "Sharp"],
  );
  await sam.tap(sam.screen.getByRole("radio", { name: "Sharp" }));
  equal(lastSolo.value.level, "sharp");
});

Deno.test("Play suggests the next level until another game has been played", async () => {
  using _table = withSetting(lastSolo, { seats: 4, level: "normal" });
  using sam = await visit("/", { answers: answers(after([4.6])) });
  await sam.reload();
  sam.sees("Ready for Keen? Your skill is 4.6");
  Object.assign(sam.server.answers, answers(after([4.6]), 6));
  await sam.reload();
  sam.doesNotSee("Ready for");
  Object.assign(sam.server.answers, answers(after([5.1]), 7));
  await sam.reload();
  await sam.press("Ready for Tough?");
  deepEqual([location.pathname, lastSolo.value.level], ["/new", "tough"]);
});

Deno.test("Play suggests no easier level, and none on a provisional figure", async () => {
  using _table = withSetting(lastSolo, { seats: 4, level: "normal" });
  for (const skill of [after([2.5]), after([3.5]), after([5.5], { provisional: true })]) {
    using sam = await visit("/", { answers: answers(skill) });
    sam.doesNotSee("Ready for");
  }
});

Deno.test("the chart leaves out the first rough figures, and ends at the skill though it is in doubt again", async () => {
  const skill = after([3, 1, 1.1, 1.3]);
  skill.history.forEach((each, at) => each.provisional = at % 3 === 0);
  using sam = await visit("/you", { answers: answers(skill) });
  sam.screen.getByRole("img", { name: "Your skill over 3 games, from 1.0 to 1.3" });
});
