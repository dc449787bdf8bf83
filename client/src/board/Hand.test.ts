import { deepEqual, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { tableView, withTricks } from "../../testing/views.ts";

const toFollow = () => withTricks([{ cards: ["9H", "4H", "QH"], winning: [1, 1, 3] }], { pace: 0 });

Deno.test("the second half of a double click plays nothing", async () => {
  using sam = await visit("/table/1", { view: toFollow() });
  for (const [detail, moves] of [[2, 0], [1, 1]]) {
    const card = sam.button("Ace of hearts");
    card.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "mouse" }));
    card.dispatchEvent(new MouseEvent("click", { detail }));
    await sam.wait();
    equal(sam.server.sent.length, moves);
  }
});

Deno.test("a card that was lifted is put down when the bid is taken back", async () => {
  const bidding = tableView("bidding", { hand: toFollow().hand, turn: 99, cut: [], pace: 0 });
  using sam = await visit("/table/1", { view: toFollow() });
  sam.button("Ace of hearts").click();
  await sam.wait();
  equal(sam.all(".held[aria-pressed=true]").length, 1);
  await sam.press("Take back");
  await sam.show(bidding);
  await sam.reply();
  deepEqual(sam.all(".held[aria-pressed=true]"), []);
  equal(sam.button("Take back").matches(":disabled"), true);
});

Deno.test("a hand with a move taken back is marked as helped", async () => {
  using sam = await visit("/table/1", { view: tableView("scored", { helped: true }) });
  sam.sees("Played with help");
});
