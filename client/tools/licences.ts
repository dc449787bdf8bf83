import type { Plugin } from "vite";

export const LICENCES = "licences.txt";

/** Vite lists the packages in the page's scripts. These reach a browser in other ways: as fonts, or in the worker. */
const OTHERS = ["@fontsource-variable/figtree", "@fontsource/fraunces", "nanotar"];

export function otherLicences(): Plugin {
  return {
    name: "other-licences",
    async writeBundle({ dir }) {
      const texts = [`## Oh Hell\n\n${await Deno.readTextFile("../LICENSE")}`];
      for (const name of OTHERS) {
        texts.push(`## ${name}\n\n${await Deno.readTextFile(`node_modules/${name}/LICENSE`)}`);
      }
      await Deno.writeTextFile(`${dir}/${LICENCES}`, `\n${texts.join("\n")}`, { append: true });
    },
  };
}
