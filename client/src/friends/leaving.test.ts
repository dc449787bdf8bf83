import { deepEqual, equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { tableView } from "../../testing/views.ts";

Deno.test("Leave and then Stay on a stalled connection sends nothing that could arrive late", async () => {
  using sam = await visit("/table/1", { view: tableView("lobby") });
  sam.server.stalled = true;
  for (const button of ["Leave this table", "Leave", "Stay"]) await sam.press(button);
  sam.server.stalled = false;
  await sam.wait(10_000);
  deepEqual(sam.server.sent, []);
});

Deno.test("Stay is not offered once Leave has been sent", async () => {
  using sam = await visit("/table/1", { view: tableView("lobby") });
  for (const button of ["Leave this table", "Leave"]) await sam.press(button);
  deepEqual(sam.server.sent, [{ what: "leave", body: {} }]);
  equal(sam.screen.getByRole<HTMLButtonElement>("button", { name: "Stay" }).disabled, true);
});

Deno.test("the host can let someone who was removed back in", async () => {
  using sam = await visit("/table/1", { view: tableView("lobby", { removed: ["Gran"] }) });
  await sam.press("Let Gran back in");
  deepEqual(sam.server.sent, [{ what: "readmit", body: { name: "Gran" } }]);
});
