import { deepEqual } from "node:assert/strict";
import { visit, withSetting } from "../../testing/page.tsx";
import { puzzle } from "../../testing/views.ts";
import type { Exercise, Practising } from "../api/types.ts";
import { easy } from "../app/easy.ts";

const PRACTISING = "POST /api/practice";
const first: Exercise = {
  ...puzzle,
  id: "first",
  topic: null,
  difficulty: 4,
  is_own: false,
  standing: { step: 4, climbed: 2, run: 5, best_run: 5 },
  if_right: { step: 5, climbed: 0, run: 6, best_run: 6 },
  if_wrong: { step: 3, climbed: 0, run: 0, best_run: 5 },
};
const second: Exercise = { ...first, id: "second", is_own: true, difficulty: null, standing: first.if_right };
const answers = { [PRACTISING]: ({ answer }: Practising) => answer ? second : first };

Deno.test("a sound answer is right, and the next position has come before it is asked for", async () => {
  using sam = await visit("/practice/bids", { answers });
  sam.sees("Level: Normal");
  await sam.press("Bid 2");
  sam.sees("That’s right");
  sam.sees("6 in a row best 6");
  sam.sees("Up to Keen");
  sam.doesNotSee(puzzle.answers[0].advice.reason);
  deepEqual(sam.server.sent.at(-1)?.body, { topic: "bids", answer: { id: "first", move: 2 } });
  delete sam.server.answers[PRACTISING];
  await sam.press("Next");
  sam.sees("From one of your games");
  sam.sees("Level: Keen");
});

Deno.test("an answer that was given with no connection is sent after a reload", async () => {
  using sam = await visit("/practice", { answers });
  delete sam.server.answers[PRACTISING];
  await sam.press("Bid 0");
  sam.sees("0 in a row best 5");
  sam.sees("The weakest computer that gets this right is Normal. The next one is easier.");
  sam.server.answers[PRACTISING] = answers[PRACTISING];
  await sam.reload();
  sam.sees("Not this time");
  await sam.press("Next");
  await sam.press("Bid 0");
  sam.sees("This one will come back until you get it right.");
  sam.doesNotSee("The weakest computer");
});

Deno.test("when no position is found, the player can ask again", async () => {
  const none = () => Response.json({ reason: "not_now", message: "None found." }, { status: 409 });
  using sam = await visit("/practice", { answers: { [PRACTISING]: none } });
  sam.sees("None found.");
  sam.server.answers[PRACTISING] = first;
  await sam.press("Try again");
  sam.sees("What do you bid?");
});

Deno.test("with Easy to see and tap, a bid is only picked until its own button is pressed", async () => {
  using _ = withSetting(easy, true);
  using sam = await visit("/practice", { answers });
  await sam.press("0");
  await sam.press("2");
  sam.sees("5 in a row");
  await sam.press("Bid 2");
  sam.sees("That’s right");
});

Deno.test("with Easy to see and tap, a card is only picked until its own button is pressed", async () => {
  using _ = withSetting(easy, true);
  const { position } = first.answers[0];
  const held = { ...position, hand: ["AH", "6H"], legal: ["AH", "6H"], bids: position.bids.map(() => 1) };
  const cards = held.legal.map((move, place) => ({
    ...first.answers[place],
    move,
    trick: 1,
    position: held,
  }));
  using sam = await visit("/practice", { answers: { [PRACTISING]: { ...first, answers: cards } } });
  await sam.press("Ace of hearts");
  await sam.press("6 of hearts");
  await sam.press("Play the 6 of hearts");
  deepEqual(sam.server.sent.flatMap(({ body }) => (body as Practising).answer ?? []), [{
    id: "first",
    move: "6H",
  }]);
});

Deno.test("a position that was answered in another tab makes way for the next", async () => {
  using sam = await visit("/practice", { answers });
  sam.server.answers[PRACTISING] = second;
  await sam.comeBack();
  sam.sees("6 in a row");
  sam.sees("From one of your games");
});
