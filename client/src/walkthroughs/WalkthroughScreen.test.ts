import { deepEqual, equal } from "node:assert/strict";
import { type Page, visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";

/** Long enough for the others to play and for a trick to be gathered. */
const TRICK_MS = 10_000;

async function bid(page: Page, tricks: number) {
  await page.type(String(tricks));
  await page.press(`Bid ${tricks}`);
  await page.wait(TRICK_MS);
}

async function press(page: Page, name: string) {
  await page.press(name);
  await page.wait(TRICK_MS);
}

Deno.test("a reader chooses first, is told why, and reaches the score", async () => {
  using sam = await visit("/learn", { answers: realAnswers });
  sam.sees("can’t bid what you want");
  for (const button of ["On the hook", "Begin"]) await press(sam, button);
  sam.sees("Up or down?");
  deepEqual(sam.all("[aria-description=Suggested]"), []);
  await bid(sam, 0);
  sam.sees("zero is impossible");
  await press(sam, "Undo");
  await bid(sam, 2);
  sam.sees("the only way is up");
  await press(sam, "Next");

  sam.sees("Mind the queen");
  await press(sam, "Queen of spades");
  sam.sees("But you need two");
  await press(sam, "Undo");
  equal(sam.button("3 of spades").getAttribute("aria-description"), "Suggested");
  for (const button of ["3 of spades", "Next"]) await press(sam, button);

  await sam.reload();
  sam.sees("The sure one");
  await press(sam, "Ace of hearts");
  sam.sees("One to find");
  for (const button of ["Queen of spades", "Next"]) await press(sam, button);
  sam.sees("You bid 2 and made it");

  await press(sam, "Next: Spoiling the leader");
  sam.sees("Cleo has 52 points");
  await sam.back();
  sam.sees("One hand each");
});
