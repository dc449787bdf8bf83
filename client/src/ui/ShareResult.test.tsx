import { deepEqual } from "node:assert/strict";
import { mount } from "../../testing/page.tsx";
import { range } from "../app/range.ts";
import { ShareResult } from "./ShareResult.tsx";

Deno.test("a long result is shared as its first ten lines, and a link", async () => {
  const rows = range(1, 12).map((place) => ({ place, name: `<b>${place}`, value: String(50 - place) }));
  const share = <ShareResult label="Share" result={{ title: "Ours", rows, note: "Close" }} path="/club/a" />;
  using sam = await mount(share, { answers: { "GET /api/me": { address: "http://home" } } });
  await sam.press("Share");
  const lines = sam.all(".share-text")[0].textContent.replace(/[\u2068\u2069]/g, "").split("\n");
  deepEqual(lines.slice(0, 2), ["Ours", "1. <b>1 49"]);
  deepEqual(lines.slice(-3), ["10. <b>10 40", "2 more players · Close", "http://home/club/a"]);
});
