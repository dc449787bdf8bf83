// Reads pairs of a view and waiting entries, and prints what the pad's page makes of each.

// The client's modules ask where the page is as they load.
Object.assign(globalThis, { document: { querySelector: () => null }, location: new URL("http://localhost") });
const { withUnsent } = await import("../../client/src/pad/game.ts");

const cases = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(cases.map(([view, waiting]) => withUnsent(view, waiting))));
