"""Builds the web client into the package, so that installing needs nothing but Python."""

import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client = Path(self.root, "client")
        subprocess.run(["deno", "install", "--frozen", "--quiet"], cwd=client, check=True)
        subprocess.run(["deno", "task", "--quiet", "build"], cwd=client, check=True)
