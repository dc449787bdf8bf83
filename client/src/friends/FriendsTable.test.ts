/** What a table shows of its people while they play. */

import { deepEqual, doesNotMatch, match } from "node:assert/strict";
import { type Page, visit } from "../../testing/page.tsx";
import { realAnswers, tableView } from "../../testing/views.ts";

const named = (name: string) => tableView(name, { pace: 0, cut: [] });
const at = (name: string, query = "") =>
  visit(`/table/1${query}`, { view: named(name), answers: realAnswers });
const samsSeat = (page: Page) => page.texts("[data-seat='1']")[0];

Deno.test("a computer minds the seat of someone who vanishes until they return", async () => {
  using mum = await at("Mum, with Sam away");
  match(samsSeat(mum), /away/);
  await mum.press("Let a computer play");
  deepEqual(mum.server.sent, [{ what: "mind", body: { seat: 1 } }]);
  await mum.show(named("Mum, with Sam minded"));
  match(samsSeat(mum), /computer/);
  await mum.show(named("Mum, with Sam back"));
  mum.sees("Sam is back");
  doesNotMatch(samsSeat(mum), /computer|away/);
});

Deno.test("a player has their own seat minded, and takes it back", async () => {
  using sam = await at("Sam, back");
  for (const button of ["Menu", "Sam you", "Let a computer mind it"]) await sam.press(button);
  await sam.show(named("Sam, minded"));
  await sam.reply();
  for (const button of ["Close", "Take my seat back"]) await sam.press(button);
  deepEqual(sam.server.sent, [true, false].map((minded) => ({ what: "mind", body: { seat: 1, minded } })));
});

Deno.test("a host who dozes with her page open can be minded after two minutes, and then removed", async () => {
  using sam = await at("Sam, waiting");
  sam.sees("Waiting for Mum");
  sam.doesNotSee("Let a computer play");
  await sam.show(named("Sam, waiting for two minutes"));
  sam.sees("The table has waited two minutes for Mum");
  await sam.press("Let a computer play");
  await sam.show(named("Sam, with Mum minded"));
  for (const button of ["Menu", "Take charge", "Mum", "Remove from the table", "Remove"]) {
    await sam.press(button);
  }
  deepEqual(sam.server.sent.map(({ what, body }) => [what, Object(body).seat]), [["mind", 0], ["unseat", 0]]);
});

Deno.test("the table shows the clock, reactions and who is ready", async () => {
  using mum = await at("on the clock");
  match(mum.texts("[data-seat='1'] [role=timer]")[0], /^(59|60)$/);
  for (const button of ["Say something", "Nice one"]) await mum.press(button);
  deepEqual(mum.server.sent, [{ what: "react", body: { reaction: "nice-one" } }]);
  await mum.show(named("Sam says hmm"));
  match(samsSeat(mum), /Hmm…/);

  await mum.show(named("Sam is ready, and swears"));
  mum.sees("Sam: “Oh Hell!”");
  match(mum.texts(".summary li").find((line) => line.includes("Sam"))!, /ready/);
  match(mum.text, /Next hand when all are ready, or in \d+ s/);
});

Deno.test("someone reading a review is still at the table, and is told of their turn", async () => {
  using sam = await at("Sam, waiting", "?game=1&review=1");
  deepEqual(sam.texts(".meanwhile [role=status]"), ["Hand 1 has begun"]);
  await sam.show(named("Sam, back"));
  deepEqual(sam.texts(".meanwhile [role=status]"), ["It’s your turn"]);
});
