/** Compiles a folder of Python with Pyodide's own: precompile.ts beside|instead FOLDER */

import { loadPyodide } from "pyodide";

const WAYS: Record<string, object> = {
  // Used only while the source is still what it was.
  beside: { optimize: 0 },
  // Without docstrings, and where the source was, so that it can be left out.
  instead: { optimize: 2, legacy: true },
};

const [way, folder] = Deno.args;
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/engine", folder);
const compiled = pyodide.pyimport("compileall").compile_dir.callKwargs("/engine", {
  quiet: 1,
  invalidation_mode: pyodide.pyimport("py_compile").PycInvalidationMode.CHECKED_HASH,
  ...WAYS[way],
});
Deno.exit(compiled ? 0 : 1);
