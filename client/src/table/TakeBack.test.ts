import { deepEqual } from "node:assert/strict";
import { visit, withSetting } from "../../testing/page.tsx";
import { tableView } from "../../testing/views.ts";
import { easy } from "../app/easy.ts";
import { secondTapMs } from "../app/taps.ts";

for (const phase of ["scored", "over"] as const) {
  Deno.test(`a move can be taken back when it is ${phase}, but not by a tap meant for the table`, async () => {
    using _ = withSetting(secondTapMs, 500);
    const view = tableView(phase, { pace: 0 });
    using sam = await visit("/table/1", { view: tableView(phase, { pace: 0, phase: "playing" }) });
    await sam.show(view);
    await sam.press(phase === "over" ? "Play again" : "Take back");
    await sam.wait(60_000);
    if (phase === "over") await sam.press("The last hand");
    await sam.press("Take back");
    const commands = sam.server.sent.filter(({ what }) => what !== "settings");
    deepEqual(commands, [{ what: "take-back", body: { turn: view.turn } }]);
  });
}

for (const phase of ["playing", "scored"] as const) {
  Deno.test(`with Easy to see and tap, Take back asks first when it is ${phase}`, async () => {
    using _ = withSetting(easy, true);
    const view = tableView(phase, { pace: 0, can_take_back: true });
    using sam = await visit("/table/1", { view });
    const commands = () => sam.server.sent.filter(({ what }) => what !== "settings");
    await sam.wait(60_000);
    for (const button of ["Take back", "Let it stand", "Take back"]) await sam.press(button);
    deepEqual(commands(), []);
    await sam.press("Take it back");
    deepEqual(commands(), [{ what: "take-back", body: { turn: view.turn } }]);
  });
}
