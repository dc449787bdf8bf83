import { equal } from "node:assert/strict";
import { mount } from "../../testing/page.tsx";
import { Dialog } from "./Dialog.tsx";

Deno.test("a click outside a dialog closes it, but not letting go of the mouse there", async () => {
  using gran = await mount(<Dialog title="Scoring" onClose={() => {}}>Some words</Dialog>);
  // A dialog is itself the target only of what happens on its backdrop.
  const backdrop = gran.all("dialog")[0];
  await gran.drag(gran.all("h2")[0], backdrop);
  equal(gran.all("dialog[open]").length, 1);
  await gran.tap(backdrop);
  equal(gran.all("dialog[open]").length, 0);
});
