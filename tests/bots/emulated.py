"""The kernel as built for another kind of processor, running under qemu, in place of this one's."""

import platform
import struct
import subprocess
from contextlib import contextmanager
from ctypes import addressof, c_char, memmove, sizeof
from mmap import mmap
from pathlib import Path
from tempfile import TemporaryFile
from unittest.mock import patch

from kernel.build import zig
from ohhell.bots import kernel, weights

ARGUMENTS, ROOM = 6, 1 << 21  # the bytes for each
LOADERS = {"x86_64": "ld-linux-x86-64.so.2", "aarch64": "ld-linux-aarch64.so.1"}
OLDEST = {"x86_64": "qemu64", "aarch64": "cortex-a53"}
FOREIGN = "aarch64" if platform.machine() == "x86_64" else "x86_64"


def forget_the_kernel():
    kernel.library.cache_clear()
    weights.load.cache_clear()


@contextmanager
def using(folder, load=kernel.CDLL):
    """The computers use the builds in this folder. Gives the name of the one that they chose."""
    forget_the_kernel()
    try:
        with patch.multiple(kernel, FOLDER=folder, CDLL=load):
            yield kernel.library().path.stem
    finally:
        forget_the_kernel()


@contextmanager
def emulating(machine, processor, folder):
    """`processor` is one of qemu's names. `folder` has the builds for `machine`."""
    libraries, remote = Path(f"/usr/{machine}-linux-gnu/lib"), folder / "remote"
    loader = libraries / LOADERS[machine]
    source, code = Path(__file__).with_name("remote.c"), folder / "remote.o"
    zig("cc", "-target", f"{machine}-linux-none", "-O1", "-fPIC", "-ffreestanding", "-c", source, "-o", code)
    zig("ld.lld", code, libraries / "libc.so.6", "--dynamic-linker", loader, "-o", remote)
    command = [f"qemu-{machine}", "-cpu", processor, "-E", f"LD_LIBRARY_PATH={libraries}", remote]
    with TemporaryFile() as file:
        file.truncate(ARGUMENTS * ROOM)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with (
            subprocess.Popen(command, pass_fds=[file.fileno()], **pipes) as process,
            using(folder, lambda path: _Library(process, file.fileno(), path)) as chosen,
        ):
            yield chosen


class _Library:
    def __init__(self, process, file, path):
        self.process, self.file, self.path = process, file, path
        self.shared = c_char.from_buffer(mmap(file, 0))

    def __getattr__(self, name):
        def entry(*arguments):
            return self._call(name, entry.restype, [*arguments, *[0] * (ARGUMENTS - len(arguments))])

        return entry

    def _call(self, name, result_kind, arguments):
        values, copies = [], []
        for start, each in zip(range(0, ARGUMENTS * ROOM, ROOM), arguments, strict=True):
            if isinstance(each, int):
                values.append(each)
                continue
            whole = each._b_base_ or each  # an element stands for the rest of its array too
            values.append(start + addressof(each) - addressof(whole))
            copies.append((addressof(self.shared) + start, addressof(whole), sizeof(whole)))
        for there, here, size in copies:
            memmove(there, here, size)
        numbers = self.file, ARGUMENTS * ROOM, *values, *(not isinstance(each, int) for each in arguments)
        self.process.stdin.write(struct.pack("<14Q64s1024s", *numbers, name.encode(), self.path.encode()))
        reply = self.process.stdout.read(8)
        assert reply, f"The emulated kernel crashed in {name}."
        for there, here, size in copies:
            memmove(here, there, size)
        return result_kind and result_kind.from_buffer_copy(reply).value
