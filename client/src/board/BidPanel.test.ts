import { deepEqual, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { tableView } from "../../testing/views.ts";
import { range } from "../app/range.ts";

Deno.test("typing 1 and then 0 bids 10", async () => {
  const legal = range(0, 17).filter((bid) => bid !== 1);
  const view = tableView("bidding", { cards: 17, legal, barred_bid: 1 });
  using sam = await visit("/table/1", { view });
  for (const [keys, button] of [["10", "Bid 10"], ["7", "Bid 7"], ["1", "Pick a number"], ["2", "Bid 12"]]) {
    await sam.type(keys);
    equal(sam.all(".bid-panel button")[0].textContent, button);
  }
  await sam.press("Bid 12");
  deepEqual(sam.server.sent, [{ what: "moves", body: { turn: view.turn, move: 12 } }]);
});

Deno.test("the hooked bid keeps its place and gives its reason", async () => {
  const view = tableView("bidding", { cards: 3, legal: [0, 1, 3], barred_bid: 2 });
  using sam = await visit("/table/1", { view });
  const bids = sam.screen.getAllByRole<HTMLInputElement>("radio");
  deepEqual(bids.map((bid) => bid.disabled), [false, false, true, false]);
  sam.sees("Not 2: the bids may not add up to 3");
});
