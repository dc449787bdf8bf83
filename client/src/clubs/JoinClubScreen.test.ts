import { deepEqual, equal } from "node:assert/strict";
import { CLUB, clubPage, season } from "../../testing/club.ts";
import { type Page, visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";

const KNOCK = "POST /api/clubs/knock";
const stranger = { name: "Ours", id: null, unclaimed: ["Jo"], asked_as: null, invited_as: null };
const club = clubPage([season(2027, [])]);
const spent = (page: Page) => page.server.sent.filter(({ what }) => what !== KNOCK).map(({ body }) => body);

function ownLink(preview: object) {
  const entered = { "POST /api/clubs/enter": { id: "ours" }, [`GET ${CLUB}`]: club };
  return visit("/club/abc/jos", {
    answers: { ...realAnswers, ...entered, [KNOCK]: { ...stranger, ...preview } },
  });
}

Deno.test("one's own link is spent only by a tap, and says so on someone else's phone", async () => {
  using jo = await ownLink({ invited_as: "Jo" });
  jo.sees("This phone plays as Sam");
  deepEqual(spent(jo), []);
  await jo.press("I’m Jo");
  deepEqual([spent(jo), location.pathname], [[{ invite: "abc", token: "jos" }], "/clubs/ours"]);
});

Deno.test("a member is told whose link it is, and a used one takes them to the club", async () => {
  using sam = await ownLink({ invited_as: "Jo", id: "ours" });
  sam.sees("you can pass it on");
  equal(sam.buttons("I’m Jo").length, 0);
  sam.server.answers[KNOCK] = { ...stranger, id: "ours" };
  await sam.wait(4000);
  equal(location.pathname, "/clubs/ours");
});

Deno.test("a used link still lets someone ask for their name, and they go in once a member agrees", async () => {
  using jo = await ownLink({});
  jo.sees("This link has been used or replaced");
  jo.server.answers["POST /api/clubs/ask"] = jo.server.answers[KNOCK] = { ...stranger, asked_as: "Jo" };
  await jo.press("I’m Jo");
  jo.sees("You have asked to join as Jo");
  jo.server.answers[KNOCK] = { ...stranger, id: "ours" };
  await jo.wait(4000);
  equal(location.pathname, "/clubs/ours");
});

Deno.test("a member lets someone in from the club's page", async () => {
  const claims = [{ claim: 12, name: "Jo", known: true, taken: false, needs_keeper: false }];
  const answers = { [`GET ${CLUB}`]: { ...club, claims }, [`POST ${CLUB}/answer`]: club };
  using sam = await visit("/clubs/ours", { answers });
  await sam.press("Let them in");
  deepEqual(spent(sam), [{ claim: 12, granted: true }]);
});

Deno.test("a club's link opens on a connection slower than its refreshing", async () => {
  const first = Promise.withResolvers();
  const replies = [first.promise];
  using jo = await visit("/club/abc", { answers: { [KNOCK]: () => replies.pop() ?? new Promise(() => {}) } });
  await jo.wait(4000);
  first.resolve(stranger);
  await jo.wait();
  jo.sees("Who are you?");
});
