import { visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";

Deno.test("an address with a word where a game's number goes has no page", async () => {
  using sam = await visit("/games/x/y");
  sam.sees("There is no page at this address");
});

Deno.test("a review that is refused says why, and offers a way on", async () => {
  const unfinished = () => refusal(404, "not_found", "It has not been played to its end.");
  using sam = await visit("/review/t/1/1", {
    answers: { "GET /api/tables/t/games/1/hands/1/review": unfinished },
  });
  sam.sees("It has not been played to its end.");
  sam.button("Go to the home page");
});
