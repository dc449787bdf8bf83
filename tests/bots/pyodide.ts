/** Runs a Python script of this checkout under Pyodide: pyodide.ts SCRIPT ARGUMENT... */

import { cpuUsage } from "node:process";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [script, ...words] = Deno.args;
// The engine's standard library is compiled already, which saves seconds.
const stdLibURL = Deno.makeTempFileSync();
Deno.writeFileSync(stdLibURL, gunzipSync(Deno.readFileSync("src/ohhell/web/engine/python_stdlib.zip.gz")));
const pyodide = await loadPyodide({ stdLibURL });
Deno.removeSync(stdLibURL);
pyodide.mountNodeFS("/checkout", Deno.cwd());
const sys = pyodide.pyimport("sys");
sys.path.append("/checkout/src");
sys.argv.extend(words);
// Pyodide has only the time of day to give for this.
pyodide.pyimport("time").process_time = () => (cpuUsage().user + cpuUsage().system) / 1e6;
pyodide.pyimport("runpy").run_path.callKwargs(`/checkout/${script}`, { run_name: "__main__" });
