import { equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { realAnswers, tableView } from "../../testing/views.ts";

Deno.test("signing out of the only browser without a key warns", async () => {
  using sam = await visit("/settings", { answers: realAnswers });
  await sam.press("Sign this browser out");
  sam.sees("You could never get your games back");
  equal(sam.buttons("Sign out and lose my games").length, 1);
});

Deno.test("a key taken at final scores stays on the screen when the next game begins", async () => {
  const me = { ...realAnswers["GET /api/me"], offer_key: true };
  const answers = { "GET /api/me": me, "POST /api/me/key": { key: "ABCD-1234" } };
  using sam = await visit("/table/1", { view: tableView("over"), answers });
  await sam.press("Get my key");
  await sam.show(tableView("bidding", { game: 2, pace: 0 }));
  equal(sam.all(".summary").length, 0);
  sam.sees("ABCD-1234");
});
