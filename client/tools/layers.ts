/** Imports go one way: a folder imports only those on the lines below its own. */

const LAYERS = [
  // The files at the top of src/ are what joins the parts of the product.
  [""],
  ["home", "you"],
  ["daily", "friends", "games", "learn", "pad", "settings", "walkthroughs"],
  ["clubs"],
  ["matches"],
  ["progress"],
  ["coach"],
  ["table"],
  ["setup", "house-rules"],
  ["guide"],
  ["board"],
  ["sheet"],
  ["ui"],
  ["cards"],
  ["api"],
  ["engine"],
  ["app", "styles"],
];

/** The form for a game's rules and the pages about them are one whole. */
const PARTNERS = ["setup", "house-rules"];
/** Only types, so it costs nobody a dependency. */
const API_TYPES = "api/types.ts";
/** The board draws a view and reports choices. It knows no server. */
const BOARD_MAY_IMPORT = ["board", "ui", "cards", "app"];

export const isTest = (path: string): boolean => /\.test\.tsx?$/.test(path);
const folderOf = (path: string): string => path.includes("/") ? path.split("/")[0] : "";
const depthOf = (folder: string): number => LAYERS.findIndex((layer) => layer.includes(folder));

/** Why one file may not import another, if it may not. Both paths start from src/. */
function objection(importer: string, imported: string): string | undefined {
  const [from, to] = [folderOf(importer), folderOf(imported)];
  const unplaced = [from, to].find((folder) => depthOf(folder) < 0);
  if (unplaced) return `Give ${unplaced}/ its place in tools/layers.ts.`;
  if (from === to || imported === API_TYPES || (PARTNERS.includes(from) && PARTNERS.includes(to))) return;
  if (depthOf(to) <= depthOf(from) || (from === "board" && !BOARD_MAY_IMPORT.includes(to))) {
    return `${from}/ may not import ${imported}. See tools/layers.ts.`;
  }
}

export const layers: Deno.lint.Rule = {
  create(context) {
    const importer = context.filename.replaceAll("\\", "/").match(/.*\bsrc\/(.*)/)?.[1];

    function check({ source }: { source: Deno.lint.Expression | null }) {
      if (
        !importer || isTest(importer) || source?.type !== "Literal" || !String(source.value).startsWith(".")
      ) return;
      const imported = new URL(String(source.value), `file:///${importer}`).pathname.slice(1);
      const message = objection(importer, imported);
      if (message) context.report({ node: source, message });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
