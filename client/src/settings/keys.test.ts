import { deepEqual, doesNotMatch, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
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

Deno.test("a key is replaced after a second yes, and the new one takes its place on the screen", async () => {
  const answers = { ...realAnswers, "POST /api/me/key/show": shown, "POST /api/me/key": {} };
  using sam = await visit("/settings", { answers });
  for (const button of ["Show my key", "Replace my key"]) await sam.press(button);
  sam.server.answers["POST /api/me/key/show"] = { ...shown, key: "JKLM-NPQR" };
  await sam.press("Make a new key");
  sam.sees("Your key has been replaced");
  deepEqual([sam.texts(".key-letters"), sam.server.sent[1].what], [["JKLM NPQR"], "POST /api/me/key"]);
});

Deno.test("a key that is refused is marked as wrong", async () => {
  const answers = { "POST /api/me/recover": () => refusal(404, "not_found", "No such key.") };
  using sam = await visit("/recover", { answers });
  await sam.fill("Your key", "abcd efgh");
  await sam.press("Bring my games here");
  equal(sam.screen.getByLabelText("Your key", { exact: false }).getAttribute("aria-invalid"), "true");
  sam.sees("No such key.");
});

Deno.test("Forget me on an old phone offers to sign it out first", async () => {
  const me = { ...realAnswers["GET /api/me"], browsers: 2 };
  using sam = await visit("/settings", { answers: { ...realAnswers, "GET /api/me": me } });
  await sam.press("Forget me");
  sam.sees("on every browser that has them");
  await sam.press("Only sign this browser out");
  deepEqual(sam.server.sent.map(({ what }) => what), ["POST /api/me/sign-out"]);
});
