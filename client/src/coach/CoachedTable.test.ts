import { equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { tableView } from "../../testing/views.ts";

Deno.test("a replayed hand leads back to its table at once, or to its sheet after a rematch", async () => {
  const view = tableView("bidding", { kind: "practice", came_from: { id: "t", game: 1, hand: 2 } });
  for (const [game, path] of [[1, "/table/t"], [2, "/games/t/1"]] as const) {
    using sam = await visit("/table/1", { view, answers: { "GET /api/tables/t": { game } } });
    equal(sam.button("Back to your game").getAttribute("href"), path);
  }
});
