import { deepEqual, equal } from "node:assert/strict";
import { type Page, visit } from "../../../testing/page.tsx";
import { heldUp, refusal } from "../../../testing/server.ts";
import type { Draft, ImportChoices } from "../../api/types.ts";

const DRAFT = "POST /api/clubs/ours/imports/file";
const GAME = { date: null, totals: { Jo: 3, Raj: 1 }, winners: ["Jo"], already_there: false, struck: false };

function open(changes: (choices: ImportChoices) => Partial<Draft>, query = "?draft=file") {
  const columns = ["Tokens", "Coins"].map((id) => ({
    id,
    table: "",
    heading: id,
    role: "ignored",
    cells: ["7"],
  }));
  const empty = { games: [], problems: [], passed_over: [], names: [], roster: [], moved: 0 };
  const draft = {
    ...empty,
    tables: [{ id: "", read: true, rows: 1 }],
    columns,
    turned: false,
    lowest_wins: false,
  };
  const answers = {
    [`${DRAFT}/preview`]: (choices: ImportChoices) => ({ ...draft, ...changes(choices) }),
    [`${DRAFT}/confirm`]: {},
    "GET /api/clubs/ours/imports": { imports: [], largest_file: 1000 },
    "POST /api/clubs/ours/imports": { id: "file" },
  };
  return visit(`/clubs/ours/imports${query}`, { answers });
}

async function pick(page: Page, label: string, option: string) {
  const select = page.screen.getByLabelText<HTMLSelectElement>(label);
  select.selectedIndex = [...select.options].findIndex(({ textContent }) => textContent === option);
  select.dispatchEvent(new Event("change"));
  await page.wait();
}

Deno.test("a question holds back the games, and the keeper's choices outlast a reload", async () => {
  using sam = await open(({ columns, lowest_wins }) =>
    columns?.Coins === "score"
      ? { games: [{ ...GAME, winners: [lowest_wins ? "Raj" : "Jo"], change: null }] }
      : {
        columns_question: { table: "", role: "score", columns: ["Tokens", "Coins"], message: "Which one?" },
      }
  );
  equal(sam.buttons("Add").length, 0);
  await sam.tap(sam.screen.getByRole("radio", { name: /Coins/ }));
  sam.sees("Which one?");
  await pick(sam, "Role of Tokens", "Place");
  await sam.tap(sam.screen.getByLabelText("The lowest score wins"));
  await sam.reload();
  equal(sam.all(".winner bdi")[0].textContent, "Raj");
  await sam.press("Add 1 game");
  deepEqual(sam.server.sent[0].body, { columns: { Coins: "score", Tokens: "place" }, lowest_wins: true });
});

Deno.test("a corrected game is changed only once the keeper takes the file's", async () => {
  using sam = await open(({ changes }) => {
    const action = changes?.[4] ?? "keep";
    const change = { number: 4, was: { ...GAME, totals: { Jo: 30, Raj: 1 } }, corrected: true, action };
    return { games: [{ ...GAME, already_there: action === "keep", change }] };
  });
  sam.sees("As corrected in the club");
  sam.button("Choose another file");
  await pick(sam, "What to do with game 4", "Take the file’s");
  await sam.press("Change 1 game");
  deepEqual(sam.server.sent[0].body, { changes: { 4: "replace" } });
});

Deno.test("a missing year is asked for, and near names are pointed out", async () => {
  const names = [{ name: "Zoe", games: 1, becomes: "Zoe", near: "Zoë" }];
  using sam = await open(({ year }) => ({ year_question: "7 May", year, names }));
  sam.doesNotSee("Zoe");
  await pick(sam, "In which year was 7 May?", "2023");
  sam.sees("Zoe and Zoë may be one person.");
});

const oneGame = ({ lowest_wins }: ImportChoices) => ({
  games: [{ ...GAME, winners: [lowest_wins ? "Raj" : "Jo"], change: null }],
});

Deno.test("after Back, the pasted cells are still there to be mended", async () => {
  using sam = await open(oneGame, "");
  await sam.fill("Or paste its cells", "7");
  await sam.press("Read these cells");
  sam.sees("1 new game");
  await sam.back();
  equal(sam.screen.getByRole<HTMLTextAreaElement>("textbox").value, "7");
});

Deno.test("while the games are on their way, the page says so and shows only what was confirmed", async () => {
  using sam = await open(oneGame);
  sam.server.answers[`${DRAFT}/confirm`] = heldUp().answer;
  await sam.press("Add 1 game");
  sam.sees("One moment");
  await sam.tap(sam.screen.getByLabelText("The lowest score wins"));
  equal(sam.screen.getByLabelText<HTMLInputElement>("The lowest score wins").checked, false);
  equal(sam.all(".winner bdi")[0].textContent, "Jo");
});

Deno.test("games that another tab has added are no longer offered", async () => {
  using sam = await open(oneGame);
  sam.server.answers[`${DRAFT}/preview`] = () => refusal(409, "not_now", "Added already.");
  await sam.comeBack();
  sam.sees("Added already.");
  equal(sam.buttons("Add 1 game").length, 0);
  equal(sam.button("Open the club").getAttribute("href"), "/clubs/ours");
});
