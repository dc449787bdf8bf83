/** No file may lead back to itself by its imports, of types too. A lint rule sees only one file at a time. */

import { globSync } from "node:fs";
import { importsOf } from "./imports.ts";

/** One circle for each import that closes one. `sources` has each file's text, by its path. */
export function circles(sources: Map<string, string>): string[][] {
  const [found, cleared] = [[] as string[][], new Set<string>()];

  function follow(file: string, trail: string[]) {
    if (trail.includes(file)) return void found.push([...trail.slice(trail.indexOf(file)), file]);
    if (cleared.has(file)) return;
    for (const { path } of importsOf(file, sources.get(file) ?? "")) follow(path, [...trail, file]);
    cleared.add(file);
  }

  for (const file of sources.keys()) follow(file, []);
  return found;
}

if (import.meta.main) {
  const files = globSync("src/**/*.{ts,tsx}").map((file) => file.replaceAll("\\", "/"));
  const found = circles(new Map(files.map((file) => [file, Deno.readTextFileSync(file)])));
  for (const circle of found) console.error(`An import circle: ${circle.join(" → ")}`);
  Deno.exit(found.length ? 1 : 0);
}
