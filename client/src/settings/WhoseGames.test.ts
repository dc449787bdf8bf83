import { deepStrictEqual } from "node:assert";
import { type Page, visit } from "../../testing/page.tsx";
import type { Me, MergeQuestion } from "../api/types.ts";

const ANN = { name: "Ann", games: 3, clubs: 1, saved_rules: 0, best_run: 0 };

/** Gran types her key on Ann's tablet. An answer to the question finds the server out of reach. */
async function borrow(ann: Partial<Me>, obstacle: string | null = null): Promise<Page> {
  const question: MergeQuestion = { reason: "needs_answer", message: "", here: ANN, obstacle };
  const recover = ({ merge }: { merge?: boolean }) =>
    merge === undefined ? Response.json(question, { status: 409 }) : Promise.reject(new TypeError());
  const gran = await visit("/recover", {
    answers: {
      "POST /api/me/recover": recover,
      "GET /api/me": ann,
      "POST /api/me/key/show": { key: "ANNS-KEY", qr: [] },
    },
  });
  await gran.fill("Your key", "GRANS-KEY");
  await gran.press("Bring my games here");
  return gran;
}

function answers({ server }: Page): unknown[] {
  const sent = server.sent.filter(({ what }) => what === "POST /api/me/recover");
  return sent.slice(1).map(({ body }) => (body as { merge?: boolean }).merge);
}

Deno.test("a lender with no way back is shown their key before the switch", async () => {
  using gran = await borrow({ browsers: 1, has_key: false });
  gran.sees("3 games · 1 club");
  await gran.press("Someone else’s");
  await gran.press("Show their key");
  gran.sees("ANNS KEY");
  deepStrictEqual(answers(gran), []);
  await gran.press("Switch to me");
  deepStrictEqual(answers(gran), [false]);
});

Deno.test("a lender who has their key is given no other", async () => {
  using gran = await borrow({ browsers: 1, has_key: true });
  await gran.press("Someone else’s");
  await gran.press("They have it");
  deepStrictEqual(gran.server.sent.map(({ what }) => what), Array(2).fill("POST /api/me/recover"));
});

Deno.test("a switch that fails leaves what the browser has stored", async () => {
  using gran = await borrow({ browsers: 2, has_key: false });
  localStorage.setItem("club", "{}");
  await gran.press("Someone else’s");
  gran.sees("can’t be reached");
  deepStrictEqual([answers(gran), localStorage.getItem("club")], [[false], "{}"]);
});

Deno.test("making two players one takes a second yes", async () => {
  using gran = await borrow({ browsers: 1, has_key: false });
  await gran.press("Mine too");
  deepStrictEqual(answers(gran), []);
  await gran.press("Yes, they are all mine");
  deepStrictEqual(answers(gran), [true]);
});

Deno.test("two who cannot be one are told why, and offered only the switch", async () => {
  using gran = await borrow({ browsers: 1, has_key: false }, "You have played against each other.");
  gran.sees("played against each other");
  gran.doesNotSee("Mine too");
});
