import { deepEqual } from "node:assert/strict";
import { realAnswers } from "../../../testing/views.ts";
import type { ListedGame, MyGames } from "../types.ts";
import { joined } from "./list.ts";

const real = realAnswers["GET /api/games"] as MyGames;
const game = (id: string, played_at: number, origin: string | null = null): ListedGame => ({
  ...real.games[0],
  id,
  played_at,
  origin,
});

Deno.test("a game that was taken back on the phone stands in place of its copy, and is the one to continue", () => {
  const [takenBack, open] = [game("here", 5), game("there", 4)];
  const servers = { ...real, games: [game("copy", 6, "here"), open, game("old", 1, "gone")], resume: open };
  const both = joined(servers, { ...real, games: [takenBack, game("unsent", 2)], resume: takenBack });
  deepEqual(both.games.map(({ id }) => id), ["here", "there", "unsent", "old"]);
  deepEqual(both.resume, takenBack);
});
