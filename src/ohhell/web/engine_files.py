"""The engine: the files with which a browser runs this very app. Their names change with their contents."""

import gzip
import hashlib
import json
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path

from .routes.health import VERSION

PACKAGE = Path(__file__).parents[1]
BUILT = Path(__file__).with_name("engine")
ONLY_ON_A_SERVER = {"__pycache__", "arena", "cli", "engine", "native", "static"}


@cache
def release() -> str:
    """Tells this build of the engine from any other. A page runs only its own."""
    digest = hashlib.sha256((BUILT / "key.txt").read_bytes())
    for name, contents in _app().items():
        digest.update(name.encode() + contents)
    return digest.hexdigest()[:16]


@cache
def engine_files() -> dict[str, bytes]:
    """By name: the gzipped parts, and a list of them that is named after the release."""
    parts = {file.stem: file.read_bytes() for file in sorted(BUILT.glob("*.gz"))}
    parts["ohhell.tar"] = gzip.compress(_tarred(_app()), compresslevel=6, mtime=0)
    # Some hosts unpack a .gz on the way, and some do not.
    names = {part: f"{part}-{hashlib.sha256(parts[part]).hexdigest()[:16]}.bin" for part in parts}
    listed = [{"part": part, "name": names[part], "size": len(parts[part])} for part in parts]
    return {f"{release()}.json": json.dumps(listed).encode()} | {names[part]: parts[part] for part in parts}


@cache
def _app() -> dict[str, bytes]:
    about = f"Metadata-Version: 2.1\nName: ohhell\nVersion: {VERSION}\n".encode()
    return {f"ohhell-{VERSION}.dist-info/METADATA": about} | _files_below(PACKAGE)


def _files_below(folder: Path) -> dict[str, bytes]:
    files = {}
    for path in sorted(folder.iterdir()):
        if path.is_file():
            files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
        elif path.name not in ONLY_ON_A_SERVER:
            files |= _files_below(path)
    return files


def _tarred(files: dict[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(packed := BytesIO()), mode="w") as archive:
        for name, contents in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(contents)
            archive.addfile(entry, BytesIO(contents))
    return packed.getvalue()
