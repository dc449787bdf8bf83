"""Probing the computers in another Python."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
DENO = Path(sys.executable).with_name("deno")
PYODIDE = [DENO, "run", "-A", "--quiet", "--config", "client/deno.json", "tests/bots/pyodide.ts"]


def probe_with(python, first, count, effort):
    command = [*python, "tests/bots/probe.py", str(first), str(count), str(effort)]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
