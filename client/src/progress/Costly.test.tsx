import { equal } from "node:assert/strict";
import { mount } from "../../testing/page.tsx";
import { puzzle } from "../../testing/views.ts";
import type { Mistake } from "../api/types.ts";
import { Costly } from "./Costly.tsx";

const [wrong, best, sound] = puzzle.answers;
const onlyMistake: Mistake = { ...puzzle, id: "t", game: 1, hand: 2, move: 0 };
const oneOfTwo: Mistake = { ...onlyMistake, answers: [wrong, best, { ...wrong, move: sound.move }] };
const show = (...mistakes: Mistake[]) => mount(<Costly mistakes={mistakes} review={() => "/"} />);

Deno.test("where every other choice is right, the answer is shown and nothing is asked", async () => {
  using sam = await show(onlyMistake);
  sam.sees("Better was 1");
  equal(sam.buttons("Bid ").length, 0);
});

Deno.test("otherwise it asks before it tells, and then goes on to the next", async () => {
  using sam = await show(oneOfTwo, oneOfTwo);
  sam.doesNotSee("You bid 0");
  sam.doesNotSee("Better was");
  await sam.press("Bid 1");
  sam.sees("That’s right");
  sam.sees("In the game you bid 0.");
  await sam.press("Next choice");
  await sam.reload();
  sam.sees("The second costliest");
  await sam.press("Show me the answer");
  sam.sees("Better was 1");
  equal(sam.buttons("Next choice").length, 0);
});
