"""Builds the kernel, client, engine and languages into the package, so installing needs only Python."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data |= {"pure_python": False, "tag": f"py3-none-{self._compile_kernel()}"}
        self._compile_languages()
        client = Path(self.root, "client")
        subprocess.run(["deno", "install", "--frozen", "--quiet"], cwd=client, check=True)
        subprocess.run(["deno", "task", "--quiet", "build"], cwd=client, check=True)
        self._build_engine(editable=version == "editable")

    def _compile_kernel(self) -> str:
        """Gives the platform that it was compiled for."""
        sys.path.insert(0, self.root)
        from kernel.build import PYODIDE, SYSTEMS, build, host

        built = Path(self.root, "src/ohhell/bots/kernel/built")
        build(SYSTEMS[host()], built / "native")
        build(PYODIDE, built / "pyodide")
        return host()

    def _build_engine(self, editable: bool) -> None:
        from engine.build import build

        build(Path(self.root, "src/ohhell/web/engine"), editable)

    def _compile_languages(self) -> None:
        compiled = Path(self.root, "src/ohhell/catalogues")
        shutil.rmtree(compiled, ignore_errors=True)
        compiled.mkdir()
        for language in Path(self.root, "languages").glob("*.po"):
            with language.open("rb") as source:
                catalog = read_po(source, abort_invalid=True)
            # The client has its own copy of its sentences, and a phone would download them twice.
            for message in list(catalog):
                if message.id and all(file.startswith("client/") for file, _ in message.locations):
                    catalog.delete(message.id, message.context)
            with (compiled / f"{language.stem}.mo").open("wb") as target:
                write_mo(target, catalog, use_fuzzy=False)
