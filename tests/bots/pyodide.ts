/** Runs a Python script of this checkout under Pyodide: pyodide.ts SCRIPT ARGUMENT... */

import { cpuUsage } from "node:process";
import { loadPyodide } from "pyodide";

const [script, ...words] = Deno.args;
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", Deno.cwd());
const sys = pyodide.pyimport("sys");
sys.path.append("/checkout/src");
sys.argv.extend(words);
// Pyodide has only the time of day to give for this.
pyodide.pyimport("time").process_time = () => (cpuUsage().user + cpuUsage().system) / 1e6;
pyodide.pyimport("runpy").run_path.callKwargs(`/checkout/${script}`, { run_name: "__main__" });
