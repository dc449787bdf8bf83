import { deepStrictEqual as equal } from "node:assert";
import { percent } from "./words.ts";

Deno.test("a chance is not rounded into a certainty", () => {
  equal([0, 0.004, 0.615, 0.996, 1].map(percent).join(" "), "0% <1% 62% >99% 100%");
});
