"""The one way to Sharp's inner loops, which are the C in the project's `kernel/`.

C trusts what it is given, so a view reaches it only through `encoding`, and weights through `bots.weights`.
A call runs without the GIL.
"""

import sys
from ctypes import CDLL, POINTER, c_bool, c_float, c_int, c_uint64, c_void_p, sizeof
from functools import cache
from pathlib import Path
from typing import Any

from .records import Chain, Demonstration, Example, Knowledge, Layout, Position, PracticeTable, Root

IN_BROWSER = sys.platform == "emscripten"
FOLDER = Path(__file__).parent / "built" / ("pyodide" if IN_BROWSER else "native")

_Floats, _Ints, _Quick = POINTER(c_float), POINTER(c_int), c_void_p

# As in kernel.c: each entry's result, and then its parameters.
ENTRIES: dict[str, tuple[Any, ...]] = {
    "runs_fast_build": (c_bool,),
    "layout": (None, POINTER(Layout)),
    "round_pair": (None, _Quick, c_int, _Floats, POINTER(Position), c_int),
    "catch_up": (c_bool, POINTER(Root), _Ints, c_int, _Floats),
    "try_moves": (c_bool, POINTER(Root), _Quick, POINTER(Chain), c_int, c_uint64, c_int),
    "explain": (c_bool, _Floats, POINTER(Knowledge), _Ints, c_int, _Quick),
    "practise": (c_int, POINTER(Example), POINTER(PracticeTable), c_int, _Quick, c_int, c_uint64),
    "imitate": (None, POINTER(Example), c_int, POINTER(Demonstration), c_int, c_uint64),
    "poll": (None, POINTER(Example), c_int, POINTER(PracticeTable), c_int, _Quick, c_int, c_uint64),
    "add_to_hands": (None, _Floats, _Floats, _Ints, c_int, c_int),
    "add_to_cards": (None, _Floats, _Floats, _Ints, c_int, c_int, c_bool),
    "keep_active": (None, _Floats, _Floats, c_int),
    "make_move": (c_uint64, POINTER(Position), c_int),
    "begin_example": (None, POINTER(Example), POINTER(Position)),
    "rate_quickly": (None, _Floats, _Quick, c_int, POINTER(Position)),
}


class KernelError(OSError):
    """The kernel cannot be used here."""


class Library:
    """One build of the kernel. Its entries are its attributes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            shared = CDLL(str(path))
            self._entries = {name: getattr(shared, f"ohhell_{name}") for name in ENTRIES}
        except (OSError, AttributeError) as error:
            raise KernelError(f"Sharp's kernel cannot be loaded: {error}. Install Oh Hell again.") from error
        for name, entry in self._entries.items():
            entry.restype, *entry.argtypes = ENTRIES[name]
        self.layout = Layout()
        self._entries["layout"](self.layout)
        if list(self.layout.sizes) != [
            sizeof(each) for each in (Root, Chain, PracticeTable, Demonstration, Example)
        ]:
            raise KernelError(f"Sharp's kernel, {path}, is of another release. Install Oh Hell again.")

    def __getattr__(self, name: str) -> Any:
        return self._entries[name]


@cache
def library() -> Library:
    """The fastest build that runs here. They all give the same results."""
    plain = Library(FOLDER / "plain.so")
    try:
        return Library(FOLDER / "fast.so") if plain.runs_fast_build() else plain
    except KernelError:
        if IN_BROWSER:  # where trying is the only way to ask
            return plain
        raise
