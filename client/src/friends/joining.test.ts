/** Following an invitation, whatever has become of its table. */

import { deepEqual, equal, ok } from "node:assert/strict";
import { ourPad } from "../../testing/pad.ts";
import { type Page, visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { realAnswers, tableView } from "../../testing/views.ts";
import type { RoomPreview } from "../api/types.ts";

const KNOCK = "POST /api/knock";
const lobby: RoomPreview = {
  form: "table",
  invite: "abc",
  names: ["Mum", "Sam"],
  away: [],
  open_seats: 1,
  phase: "lobby",
  begun: false,
  seated_at: null,
};

/** `watched` names the view that the table gives to whoever has no seat. */
function follow(room: Partial<RoomPreview>, watched = "watching the lobby") {
  const view = tableView(watched, { id: "t", pace: 0 });
  const table = { "POST /api/watch": view, "POST /api/tables/t/ask": view };
  const me = { ...realAnswers["GET /api/me"], name: null };
  return visit("/join/abc", {
    view,
    answers: { ...realAnswers, ...table, "GET /api/me": me, [KNOCK]: { ...lobby, ...room } },
  });
}

function asked(page: Page) {
  const { seat, name, own } = Object(page.server.sent.at(-1)!.body);
  return { seat, name, own };
}

Deno.test("a table that fills while a name is typed says so, and offers the next seat to come free", async () => {
  using lee = await follow({});
  await lee.fill("Your name", "Lee");
  lee.server.answers["POST /api/join"] = () => refusal(409, "full", "No seat is free.");
  lee.server.answers[KNOCK] = { ...lobby, open_seats: 0 };
  await lee.press("Take a seat");
  lee.sees("This table is full");
  lee.server.answers[KNOCK] = lobby;
  await lee.wait(3000);
  lee.sees("There is 1 seat free");
});

Deno.test("a full table can be watched, and its watcher is offered a seat that is added", async () => {
  using lee = await follow({ open_seats: 0 });
  await lee.press("Watch");
  lee.sees("You are watching");
  lee.button("Take a seat");
});

Deno.test("the link of a table takes someone already seated straight in", async () => {
  using _sam = await follow({ seated_at: "t" }, "guest");
  equal(location.pathname, "/table/t");
});

Deno.test("the code of a score pad leads to following it, though the first request is lost", async () => {
  const view = ourPad("followed pad");
  using sam = await visit("/join/abcd", { view, answers: { [KNOCK]: { ...lobby, form: "pad" } } });
  sam.server.answers["POST /api/watch"] = view;
  await sam.wait(5000);
  equal(location.pathname, "/pad/ours");
  sam.sees("Hand 1 of 13");
});

Deno.test("in the lobby a namesake of someone away is offered that seat", async () => {
  using sam = await follow({ away: ["Sam"] });
  await sam.fill("Your name", "Sam");
  await sam.press("Ask for my seat back");
  deepEqual([asked(sam), location.pathname], [{ seat: 1, name: "Sam", own: true }, "/table/t"]);
});

Deno.test("once the game has begun, someone on another phone says who they are with one tap", async () => {
  using sam = await follow({ phase: "bidding", away: ["Sam"] }, "watching, with Sam away");
  sam.sees("This game has begun");
  await sam.press("I’m Sam");
  deepEqual(asked(sam), { seat: 1, name: "Sam", own: true });
});

Deno.test("a newcomer at final scores asks for the next game, and the result stands", async () => {
  using lee = await follow({ phase: "over" }, "watching final scores");
  lee.sees("This game has finished");
  await lee.press("Ask for a seat");
  await lee.fill("Your name", "Lee");
  await lee.press("Ask the table");
  deepEqual(asked(lee), { seat: 2, name: "Lee", own: false });
  const result = lee.texts(".finale li");
  ok(result.length);
  await lee.show(tableView("promised the next game", { id: "t", pace: 0 }));
  lee.sees("You have a seat in the next game");
  deepEqual(lee.texts(".finale li"), result);
});

Deno.test("whoever asks for a seat is told how the request stands", async () => {
  using sam = await visit("/table/1", { view: tableView("asking for Sam’s seat") });
  sam.sees("Waiting for an answer");
  await sam.show(tableView("watching, with Sam away"));
  sam.sees("You didn’t get that seat");
  await sam.show(tableView("promised Sam’s seat"));
  sam.sees("Sam’s seat is yours from the next hand");
  deepEqual(sam.all(".held"), []);
});

Deno.test("those at the table are asked in words that say what is at stake, and told who answered", async () => {
  const view = tableView("Mum, asked for Sam’s seat");
  using mum = await visit("/table/1", { view });
  mum.sees("Is this Sam, on another phone? They would get Sam’s seat and results.");
  for (const answer of ["Refuse", "Allow"]) await mum.press(answer);
  const request = view.requests[0].number;
  deepEqual(
    mum.server.sent,
    [false, true].map((granted) => ({ what: "answer", body: { request, granted } })),
  );
  await mum.show(tableView("Mum, having given Sam’s seat"));
  mum.sees("Mum gave Sam");
});

Deno.test("a request reaches those who are at final scores", async () => {
  using mum = await visit("/table/1", { view: tableView("Mum, asked for the next game") });
  mum.sees("Lee asks to join the next game.");
  mum.button("Allow");
});
