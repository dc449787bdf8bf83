import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  build: {
    outDir: "../src/ohhell/web/static",
    emptyOutDir: true,
    // An iPhone 8 or X can be updated no further than Safari 16.
    target: ["safari16", "chrome111", "firefox121"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
});
