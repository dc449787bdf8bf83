import { deepEqual, equal } from "node:assert/strict";
import { CLUB, clubPage, season } from "../../testing/club.ts";
import { type Page, visit } from "../../testing/page.tsx";
import { heldUp, refusal } from "../../testing/server.ts";
import { realAnswers } from "../../testing/views.ts";

const club = clubPage([season(2027, [3, 1])]);
const manage = (answers: object) =>
  visit("/clubs/ours/manage", { answers: { ...realAnswers, [`GET ${CLUB}`]: club, ...answers } });
const sent = (page: Page) => page.server.sent.map(({ body }) => body);

async function choose(page: Page, label: string, option: string) {
  const select = page.screen.getByLabelText<HTMLSelectElement>(label, { exact: false });
  select.selectedIndex = [...select.options].findIndex(({ text }) => text === option);
  select.dispatchEvent(new Event("change"));
  await page.wait();
}

Deno.test("a keeper names the running season and lets only the best games count", async () => {
  using sam = await manage({ [`POST ${CLUB}/season`]: club });
  await sam.press("2027 season");
  await sam.fill("Name", "The long race");
  await choose(sam, "For each player", "Best 8 games count");
  await sam.press("Save");
  const dates = { season: "2027-01-01", first: "2027-01-01", last: "2027-12-31" };
  deepEqual(sent(sam), [{ ...dates, name: "The long race", best: 8 }]);
});

Deno.test("a new season follows the latest, and a refusal keeps the form", async () => {
  using sam = await manage({ [`POST ${CLUB}/season`]: () => refusal(422, "bad_entry", "They overlap.") });
  await sam.press("Add a season");
  await sam.press("Save");
  deepEqual(sent(sam), [{ name: null, first: "2028-01-01", last: "2028-12-31", best: null }]);
  equal(sam.screen.getByRole("alert").textContent, "They overlap.");
});

Deno.test("looking at a name does not replace the link that was sent for it", async () => {
  const roster = club.roster.map((row) => ({ ...row, invited: row.name === "Jo" }));
  using sam = await manage({
    [`GET ${CLUB}`]: { ...club, roster },
    [`POST ${CLUB}/own-link`]: { path: "/club/abc/jos" },
  });
  await sam.press("Jo Invited");
  await sam.press("Send a link of their own");
  deepEqual(sent(sam), []);
  await sam.press("Make a new link");
  deepEqual(sent(sam), [{ player: 4 }]);
  sam.sees("/club/abc/jos");
});

Deno.test("a keeper merges two names, and corrects a total", async () => {
  using sam = await manage({
    [`POST ${CLUB}/merge`]: club,
    [`GET ${CLUB}/games`]: { games: [club.latest], more: false },
    [`POST ${CLUB}/games/10`]: club,
  });
  await sam.press("Max");
  await sam.press("Merge with another name");
  await choose(sam, "is the same person as", "Jo");
  await sam.press("Merge");
  await sam.press("Correct or strike out a game");
  await sam.press("Jo 15");
  await sam.fill("Total for Jo", "25");
  await sam.press("Save");
  const totals = [{ player: 1, total: 20 }, { player: 4, total: 25 }];
  deepEqual(sent(sam), [{ player: 7, into: 4 }, { day: "2026-12-27", totals }]);
});

Deno.test("a season that is half filled in outlasts a reload", async () => {
  using sam = await manage({});
  await sam.press("Add a season");
  await sam.fill("Name", "Winter");
  await sam.reload();
  equal(sam.screen.getByLabelText<HTMLInputElement>("Name").value, "Winter");
});

Deno.test("Cancel is not offered while a request is on its way, as it would arrive all the same", async () => {
  const ending = heldUp();
  using sam = await manage({ [`POST ${CLUB}/end-season`]: ending.answer });
  for (const button of ["2027 season", "End the season today", "End it"]) await sam.press(button);
  const cancel = sam.button("Cancel") as HTMLButtonElement;
  equal(cancel.disabled, true);
  ending.give(refusal(409, "not_now", "Not yet."));
  await sam.wait();
  equal(cancel.disabled, false);
});

Deno.test("a switch stays as it was set while that is on its way, and goes back if it fails", async () => {
  const switching = heldUp();
  using sam = await manage({
    [`GET ${CLUB}/weekly-match`]: { level: null, current: null },
    [`POST ${CLUB}/weekly-match`]: switching.answer,
  });
  const weekly = sam.screen.getByRole<HTMLInputElement>("switch", { name: /Weekly match/ });
  await sam.tap(weekly);
  await sam.comeBack();
  equal(weekly.checked, true);
  switching.give(refusal(403, "not_allowed", "Only a keeper."));
  await sam.wait();
  equal(weekly.checked, false);
});
