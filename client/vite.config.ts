import { defineConfig } from "vite";

export default defineConfig({
  oxc: { jsx: { importSource: "preact" } },
  build: {
    outDir: "../src/ohhell/web/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
});
