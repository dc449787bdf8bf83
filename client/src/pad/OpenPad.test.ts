import { equal } from "node:assert/strict";
import { visit, withWindow } from "../../testing/page.tsx";
import { padView } from "../../testing/views.ts";

Deno.test("on a tablet, the sheet has a code beside it for others to follow by", async () => {
  using _tablet = withWindow(1180, 820);
  const view = padView();
  using keeper = await visit(`/pad/${view.id}`, { view });
  equal(keeper.all(".pad-roomy .sheet").length, 1);
  equal(keeper.all(".qr-code").length, 1);
});
