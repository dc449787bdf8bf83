"""Builds what a browser needs to run the app: Pyodide, and Python that is compiled for it.

The app's own source is not among it. `ohhell.web.engine_files` packs that, so an edit needs no new build.
"""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

HERE = Path(__file__).parent
ROOT = HERE.parent
CLIENT = ROOT / "client"
PYODIDE = CLIENT / "node_modules/pyodide"
PYODIDES_OWN = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"


def build(folder: Path, editable: bool) -> None:
    """An editable install keeps its bytecode, since Python passes over any that is out of date."""
    stamp, key = folder / "key.txt", _key()
    if editable and stamp.exists() and stamp.read_text() == key:
        return
    # These take half a minute, and seldom change.
    cached = user_cache_path("ohhell", appauthor=False, ensure_exists=True) / f"engine-{key}"
    if not cached.exists():
        with TemporaryDirectory(dir=cached.parent) as drafts:
            built = _build_runtime(Path(drafts))
            if not cached.exists():
                built.rename(cached)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(cached, folder)
    _build_bytecode(folder)
    stamp.write_text(key)


def _key() -> str:
    recipe = [*sorted(HERE.glob("*.*")), CLIENT / "tools/precompile.ts", PYODIDE / "package.json"]
    parts = [*map(Path.read_bytes, recipe), *map(str.encode, _pinned())]
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def _listed(name: str) -> list[str]:
    return [line for line in (HERE / name).read_text().splitlines() if not line.startswith("#")]


def _pinned() -> list[str]:
    locked = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    releases = {package["name"]: package["version"] for package in locked}
    return [f"{name}=={releases[name]}" for name in _listed("libraries.txt")]


def _build_runtime(drafts: Path) -> Path:
    built, libraries, stdlib = drafts / "built", drafts / "libraries", drafts / "stdlib"
    built.mkdir()
    _install(libraries)
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stdlib)
    (built / "licences.txt").write_text(_licences(libraries), encoding="utf-8")
    for pattern in _listed("unused.txt"):
        for path in list(drafts.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    _precompile("instead", drafts)
    for source in list(drafts.rglob("*.py")):
        if source != libraries / "anyio/__init__.py":  # It reads itself, to import the rest lazily.
            source.unlink()
    for name in PYODIDES_OWN:
        _write(built / name, (PYODIDE / name).read_bytes())
    _write(built / "pyodide-lock.json", json.dumps({"info": _about_pyodide(), "packages": {}}).encode())
    _write(built / "python_stdlib.zip", _zipped(stdlib))
    _write(built / "libraries.tar", _tarred(libraries, "*"))
    return built


def _build_bytecode(folder: Path) -> None:
    with TemporaryDirectory() as drafts:
        unwanted = shutil.ignore_patterns("__pycache__", "arena", "built", "cli", "static")
        shutil.copytree(ROOT / "src/ohhell", Path(drafts, "ohhell"), ignore=unwanted)
        stdlib = Path(drafts, "stdlib.zip")
        stdlib.write_bytes(gzip.decompress((folder / "python_stdlib.zip.gz").read_bytes()))
        _precompile("beside", Path(drafts), stdlib)
        _write(folder / "bytecode.tar", _tarred(Path(drafts), "*.pyc"))


def _about_pyodide() -> dict[str, str]:
    return json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))["info"]


def _install(libraries: Path) -> None:
    pyodide = _about_pyodide()
    options = [
        *["--quiet", "--disable-pip-version-check", "--root-user-action", "ignore"],
        *["--no-deps", "--no-compile", "--only-binary", ":all:", "--python-version", pyodide["python"]],
        *["--platform", f"pyemscripten_{pyodide['abi_version']}_wasm32"],
        *["--platform", "manylinux2014_x86_64"],  # markupsafe has no wheel for just any system
    ]
    install = [sys.executable, "-m", "pip", "install", *options, "--target", str(libraries)]
    subprocess.run([*install, *_pinned()], check=True)


def _licences(libraries: Path) -> str:
    version = json.loads((PYODIDE / "package.json").read_text(encoding="utf-8"))["version"]
    notices = [(HERE / "notice.txt").read_text().format(version=version)]
    for about in sorted(libraries.glob("*.dist-info")):
        files = [
            file for file in sorted(about.rglob("*")) if file.name.upper().startswith(("LICEN", "NOTICE"))
        ]
        texts = [file.read_text(encoding="utf-8") for file in files if file.is_file()]
        if not texts:
            raise SystemExit(f"{about.name} has no licence to pass on.")
        notices.append("\n\n".join([about.stem, *texts]))
    return f"\n\n{'-' * 80}\n\n".join(notices)


def _precompile(where: str, folder: Path, *stdlib: Path) -> None:
    command = ["deno", "run", "-A", "--quiet", "tools/precompile.ts", where, *map(str, (folder, *stdlib))]
    subprocess.run(command, cwd=CLIENT, check=True)


def _files(folder: Path, pattern: str) -> dict[str, Path]:
    files = sorted(file for file in folder.rglob(pattern) if file.is_file())
    return {file.relative_to(folder).as_posix(): file for file in files}


def _zipped(folder: Path) -> bytes:
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, file in _files(folder, "*").items():
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    return packed.getvalue()


def _tarred(folder: Path, pattern: str) -> bytes:
    with tarfile.open(fileobj=(packed := BytesIO()), mode="w") as archive:
        for name, file in _files(folder, pattern).items():
            archive.add(file, name, filter=_undated)
    return packed.getvalue()


def _undated(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    plain = tarfile.TarInfo(entry.name)
    plain.size = entry.size
    return plain


def _write(file: Path, contents: bytes) -> None:
    """Compressed here, as a file host may not do it. With no dates, a release keeps what has not changed."""
    Path(f"{file}.gz").write_bytes(gzip.compress(contents, mtime=0))
