import { deepEqual, doesNotMatch, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";

Deno.test("signing out of the only browser without a key warns", async () => {
  using sam = await visit("/settings", { answers: realAnswers });
  await sam.press("Sign this browser out");
  sam.sees("You could never get your games back");
  equal(sam.buttons("Sign out and lose my games").length, 1);
});

const shown = { key: "ABCD-EFGH", link: "http://cards.test/recover#ABCD-EFGH", qr: ["1"], others: false };
const whose = {
  "POST /api/me/recover/preview": ({ key }: { key: string }) => ({ name: key, is_you: false }),
};

Deno.test("showing a key replaces none, and says so if there is an earlier one", async () => {
  const answers = { ...realAnswers, "POST /api/me/key/show": { ...shown, others: true } };
  using sam = await visit("/settings", { answers });
  await sam.press("Show my key");
  sam.sees("ABCD EFGH");
  sam.sees("it still works");
  deepEqual(sam.server.sent.map(({ what }) => what), ["POST /api/me/key/show"]);
});

Deno.test("a key's link leaves the address at once, and changes nothing until it is agreed to", async () => {
  using sam = await visit("/recover#ABCD-EFGH", { answers: whose });
  await sam.wait();
  sam.sees("This link brings ABCD-EFGH’s name");
  deepEqual([location.hash, sam.server.sent], ["", []]);
});

Deno.test("a pasted link never enters the address or the history", async () => {
  using sam = await visit("/recover", { answers: whose });
  await sam.fill("Your key", `My key: ${shown.link}.`);
  await sam.press("Bring my games here");
  sam.sees("This link brings ABCD-EFGH’s name");
  doesNotMatch(location.href + JSON.stringify(history.state), /ABCD/);
});
