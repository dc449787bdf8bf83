// Reads pairs of a view and waiting entries, and prints what the pad's page makes of each.

import { withUnsent } from "../../client/src/pad/game.ts";

const cases = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(cases.map(([view, waiting]) => withUnsent(view, waiting))));
