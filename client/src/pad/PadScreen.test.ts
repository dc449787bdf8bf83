import { deepStrictEqual as equal, rejects } from "node:assert";
import { ANN, BO, CY, DI, rebid, tapLine } from "../../testing/pad.ts";
import { mount, visit } from "../../testing/page.tsx";
import { refusal } from "../../testing/server.ts";
import { padView } from "../../testing/views.ts";
import { keepUnsent, sendUnsentEntries, unsentOn } from "../api/unsent.ts";

const view = padView();

/** The server never answers, so all that the page shows it has worked out itself. */
const openPad = (shown = view) => visit(`/pad/${view.id}`, { view: shown });

/** Ann bid 2, Bo 1, Cy 3 and Di 3, for seven tricks. */
function allBid(changes = {}) {
  const [first, ...rest] = view.hands;
  return padView({ hands: [{ ...first, bids: { 0: 2, 1: 1, 2: 3, 3: 3 }, ...changes }, ...rest] });
}

Deno.test("a tick follows a changed bid, and Undo takes both back", async () => {
  using keeper = await openPad(allBid());
  await tapLine(keeper, ANN);
  await rebid(keeper, ANN, 3);
  equal(keeper.texts(".pad-outcome")[ANN], "made it");
  await keeper.press("Undo: Ann bid 3");
  equal([keeper.texts(".pad-bid")[ANN], keeper.texts(".pad-outcome")[ANN]], ["bid 2", "made it"]);
});

Deno.test("a corrected bid leaves the others’ tricks, and a tick that moves them says so", async () => {
  const scored = allBid({ result: { [ANN]: 2, [BO]: 1, [CY]: 3, [DI]: 1 }, scored: true });
  using keeper = await visit(`/pad/${view.id}?hand=1`, { view: scored });
  await rebid(keeper, ANN, 1);
  equal(keeper.texts(".pad-outcome"), ["took 2", "made it 1", "made it 3", "took 1"]);
  keeper.sees("Ann still took 2, which is now a miss.");
  await tapLine(keeper, ANN);
  keeper.sees("Di’s tricks change from 1 to 2.");
  await rebid(keeper, DI, 2);
  equal(keeper.texts(".pad-outcome"), Array(4).fill("made it"));
});

Deno.test("points entered before the first bid go to the hand on the screen", async () => {
  using keeper = await openPad(allBid({ result: { [ANN]: 2 }, scored: true }));
  await keeper.press("Points");
  keeper.sees("Write in hand 2");
});

Deno.test("ticks that release 0.3.0 left in the browser become an entry", async () => {
  const key = `pad-tricks-${view.id}-1-1`;
  localStorage.setItem(key, JSON.stringify({ [ANN]: 2, [CY]: 3 }));
  using keeper = await openPad(allBid());
  equal(keeper.texts(".pad-outcome"), ["made it", "", "made it", ""]);
  equal([localStorage.getItem(key), keeper.server.sent.length], [null, 1]);
});

Deno.test("the keeper is told when the browser cannot store an entry that waits", async () => {
  using keeper = await openPad();
  const storage = localStorage;
  const replace = (value: unknown) => Object.defineProperty(globalThis, "localStorage", { value });
  replace(null);
  try {
    await keeper.press("2");
    await keeper.wait(1000);
    keeper.sees("Not saved: keep this page open");
  } finally {
    replace(storage);
  }
  await keeper.press("1");
  keeper.sees("2 entries pending");
});

Deno.test("waiting entries are sent before the browser changes hands, or hold that up", async () => {
  using page = await mount(null);
  const entry = { id: "a", what: "bid", hand: 1, player: ANN, bid: 2 } as const;
  keepUnsent("p", [{ game: 1, entry }]);
  page.server.answers["POST /api/pads/p/entries"] = () => refusal(403, "not_keeper", "No");
  await rejects(sendUnsentEntries, /entries that are not sent/);
  equal(unsentOn("p").length, 1);
  page.server.answers["POST /api/pads/p/entries"] = view;
  await sendUnsentEntries();
  equal([unsentOn("p"), page.server.sent.at(-1)!.body], [[], { game: 1, entries: [entry] }]);
});
