import { mount, type Page } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { GamesFile } from "./GamesFile.tsx";

const nothing = { games: 0, dailies: 0, updated: 0, known: 0, dailies_left_out: 0 };

async function choose(page: Page, size = 2) {
  const file = Object.defineProperty(new File(["{}"], "games.json"), "size", { value: size });
  const input = Object.defineProperty(page.all("input")[0], "files", { value: [file] });
  input.dispatchEvent(new Event("change", { bubbles: true }));
  await page.wait();
}

Deno.test("bringing games in says what became of them", async () => {
  using sam = await mount(<GamesFile />, {
    answers: { "POST /api/me/import": { ...nothing, games: 2, known: 1 } },
  });
  await choose(sam);
  sam.sees("2 games were added.");
  sam.sees("You had 1 already.");
  sam.doesNotSee("Daily result was");
});

Deno.test("a file that is refused says why, and one that is too large is not sent", async () => {
  const answers = { "POST /api/me/import": () => refusal(422, "bad_file", "This file is empty.") };
  for (const [size, why] of [[2, "This file is empty."], [2 ** 26, "at most 50 MB"]] as const) {
    using sam = await mount(<GamesFile />, { answers });
    await choose(sam, size);
    sam.sees(why);
    sam.doesNotSee("See my games");
  }
});
