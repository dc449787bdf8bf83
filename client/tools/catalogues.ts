// @ts-types="@types/gettext-parser"
import { po } from "gettext-parser";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { type Catalogue, keyOf } from "../src/app/catalogue.ts";
import { importsOf } from "./imports.ts";

/** The files that can run before routes.tsx has fetched a screen, and with it the whole catalogue. */
function firstFiles(): Set<string> {
  const files = new Set(["src/main.tsx"]);
  for (const file of files) {
    for (const { path, late } of importsOf(file, readFileSync(file, "utf8"))) {
      const isScreen = late && file === "src/routes.tsx";
      if (!isScreen && /(?<!\.d)\.tsx?$/.test(path)) files.add(path);
    }
  }
  return files;
}

/**
 * Lets the client import a `.po` file, as a `Catalogue` of those messages that it uses. With `?first`, it has
 * only those of the first screen.
 */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    transform(source, id) {
      if (!/\.po(\?first)?$/.test(id)) return;
      const users = id.endsWith("?first") ? [...firstFiles()] : [""];
      const isUsed = (references = "") => users.some((file) => references.includes(`client/${file}`));
      const { headers, translations } = po.parse(source);
      const messages: Catalogue["messages"] = {};
      const entries = Object.values(translations).flatMap((inContext) => Object.values(inContext));
      for (const { msgid, msgctxt, msgstr, comments } of entries) {
        const unfinished = msgstr.includes("") || comments?.flag?.includes("fuzzy");
        if (unfinished || !isUsed(comments?.reference)) continue;
        const key = keyOf(msgid, msgctxt);
        if (key in messages) this.error(`“${msgid}” has the key of another message. Give it a context.`);
        messages[key] = msgstr;
      }
      // gettext's rule is an expression in C, which JavaScript reads alike.
      const rule = /plural=([^;]+)/.exec(headers["Plural-Forms"])![1];
      return `export const formFor = (n) => Number(${rule}), messages = ${JSON.stringify(messages)};`;
    },
  };
}
