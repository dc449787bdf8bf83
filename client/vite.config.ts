import { defineConfig } from "vite";
import { catalogues } from "./tools/catalogues.ts";
import { LICENCES, otherLicences } from "./tools/licences.ts";
import { precache } from "./tools/precache.ts";

const WORKER = "sw.js";
const ofPage = (id: string): boolean => !/workbox|worker\.ts$/.test(id);

export default defineConfig({
  // So that the static site works in any folder.
  base: "./",
  worker: { format: "es" },
  oxc: { jsx: { importSource: "preact" } },
  plugins: [catalogues(), precache(WORKER), otherLicences()],
  build: {
    outDir: "../src/ohhell/web/static",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    // An iPhone 8 or X can be updated no further than Safari 16.
    target: ["safari16", "chrome111", "firefox121"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", worker: "src/worker.ts" },
      output: {
        // A service worker is known by its address, and looks after the pages below it.
        entryFileNames: ({ name }) => name === "worker" ? WORKER : "assets/[name]-[hash].js",
        // Otherwise the first screen would come in two dozen small files, and a table in over eighty.
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"], test: ofPage },
            { name: "shared", minShareCount: 2, test: ofPage },
          ],
        },
      },
    },
  },
});
