import type { Plugin } from "vite";

/** Tells the service worker which files this build is made of, so that a new build makes a new worker. */
export function precache(worker: string): Plugin {
  return {
    name: "precache",
    enforce: "post",
    generateBundle(_, bundle) {
      const files = Object.values(bundle)
        .filter(({ fileName }) => /^assets\/.*\.(js|css|woff2)$/.test(fileName))
        .map((file) => ({
          url: file.fileName,
          language: file.type === "chunk" && /\.po\b/.test(file.facadeModuleId ?? "") ? file.name : undefined,
        }));
      const chunk = bundle[worker];
      if (chunk.type === "chunk") chunk.code = `const BUILT_FILES = ${JSON.stringify(files)};\n${chunk.code}`;
    },
  };
}
