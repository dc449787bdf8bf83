import { equal } from "node:assert/strict";
import { visit } from "../../testing/page.tsx";
import { realAnswers } from "../../testing/views.ts";

const answers = { ...realAnswers, "GET /api/clubs": [] };

Deno.test("a club's link may be pasted where a table's code is asked for", async () => {
  using sam = await visit("/join", { answers });
  await sam.fill("Code or link", "Yours: http://home:8000/club/abc/jos.");
  await sam.press("Find the table");
  equal(location.pathname, "/club/abc/jos");
});

Deno.test("a match's link may be pasted where a club's is asked for", async () => {
  using sam = await visit("/together", { answers });
  await sam.press("Join a club");
  await sam.fill("The club’s link", "http://home:8000/match/abcdefgh12345678");
  await sam.press("Open the link");
  equal(location.pathname, "/match/abcdefgh12345678");
});
