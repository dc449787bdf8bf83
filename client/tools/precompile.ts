/** Compiles a folder of Python with Pyodide's own: precompile.ts beside|instead FOLDER [STDLIB] */

import { globSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Pyodide starts several times sooner on a standard library that has been compiled already.
const [way, folder, stdLibURL] = Deno.args;
const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ env, ...stdLibURL && { stdLibURL } });
pyodide.mountNodeFS("/engine", folder);
const { compile, PycInvalidationMode } = pyodide.pyimport("py_compile");

for (const name of globSync("**/*.py", { cwd: folder }).sort()) {
  const source = `/engine/${name.replaceAll("\\", "/")}`;
  compile.callKwargs(source, {
    doraise: true,
    // One that is beside its source is used only while that is still what it was.
    invalidation_mode: PycInvalidationMode.CHECKED_HASH,
    // Without docstrings, and where the source was, so that it can be left out.
    ...way === "instead" && { optimize: 2, cfile: `${source}c` },
  });
}
