import { deepStrictEqual as equal } from "node:assert";
import { circles } from "./circles.ts";

Deno.test("a circle is found through types and late imports, and a shared import is none", () => {
  const sources = new Map([
    ["a.ts", `import { b } from "./ui/b.ts"; import "./d.ts";`],
    ["ui/b.ts", `import type { C } from "./c.ts";`],
    ["ui/c.ts", `export * from "../d.ts";`],
    ["d.ts", `import { h } from "preact";`],
  ]);
  equal(circles(sources), []);
  sources.set("ui/c.ts", `const load = () => import("../a.ts");`);
  equal(circles(sources), [["a.ts", "ui/b.ts", "ui/c.ts", "a.ts"]]);
});
