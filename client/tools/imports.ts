const RELATIVE_IMPORT = /\b(?:from |(import ?\()|import )"(\.[^"]+)"/g;

/** The client's own files that one imports, types included. A late one is fetched when it is needed. */
export function importsOf(file: string, source: string): { path: string; late: boolean }[] {
  return [...source.matchAll(RELATIVE_IMPORT)].map(([, late, path]) => ({
    path: new URL(path, `file:///${file}`).pathname.slice(1),
    late: late !== undefined,
  }));
}
