"""Compiles the kernel with Zig's C compiler, which comes from PyPI and builds for any system on any other.

Each system gets two builds, which give the same results: a plain one for any of its processors, and a fast
one for those that `runs_fast_build` in system.h accepts.
"""

import platform
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

SOURCE = Path(__file__).with_name("kernel.c")
FLAGS = [
    *["-std=c11", "-O2", "-g0", "-Wall", "-Wextra", "-Wpedantic", "-Wvla", "-Werror"],
    *["-ffreestanding", "-nostdlib", "-fno-stack-protector", "-fPIC", "-fvisibility=hidden"],
    "-ffp-contract=off",  # a fused multiply-add rounds differently, and not every processor has one
    "-fno-math-errno",
]


class System(NamedTuple):
    target: str
    plain: str
    fast: str


X86 = "x86_64", "x86_64+popcnt+avx2+bmi+bmi2"
ARM = "generic", "generic+dotprod"
PYODIDE = System("wasm32-emscripten", "generic+simd128", "generic+simd128+relaxed_simd")

# By the platform tag of their wheels.
SYSTEMS = {
    "linux_x86_64": System("x86_64-linux-none", *X86),
    "linux_aarch64": System("aarch64-linux-none", *ARM),
    "macosx_10_15_x86_64": System("x86_64-macos.10.15", *X86),
    "macosx_11_0_arm64": System("aarch64-macos.11.0", *ARM),
    "win_amd64": System("x86_64-windows-gnu", *X86),
}


def host() -> str:
    """The tag for this Python, which may be an emulated one."""
    name = sysconfig.get_platform().replace("-", "_")
    if sys.platform == "darwin":
        name = "macosx_11_0_arm64" if platform.machine() == "arm64" else "macosx_10_15_x86_64"
    if name not in SYSTEMS:
        raise SystemExit(f"Oh Hell cannot be built for {name}, only for {', '.join(SYSTEMS)}.")
    return name


def zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)


def build_one(system: System, processor: str, path: Path, flags: Sequence[str] = ()) -> None:
    """The library is replaced in one step, as a running server may have it open."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as drafts:
        code, library = Path(drafts, "kernel.o"), Path(drafts, path.name)
        target = "-target", system.target, f"-mcpu={processor}"
        zig("cc", *target, *FLAGS, *flags, "-c", SOURCE, "-o", code)
        if system == PYODIDE:
            zig("wasm-ld", "--experimental-pic", "-shared", "--strip-all", code, "-o", library)
        else:
            zig("cc", *target, "-shared", "-nostdlib", code, "-o", library)
        library.replace(path)


def build(system: System, folder: Path) -> None:
    build_one(system, system.plain, folder / "plain.so")
    build_one(system, system.fast, folder / "fast.so")
