"""The networks' weights. On disk they are one row of numbers at half precision, in NumPy's format."""

import struct
from array import array
from collections.abc import Iterable
from ctypes import Array, c_char, c_float, create_string_buffer
from functools import cache
from math import isfinite
from pathlib import Path
from random import Random
from typing import NamedTuple

from ohhell.rules import Deal, Rules

from .kernel import library
from .kernel.encoding import opening
from .kernel.records import QUICK_NETWORKS, Position, Shape

SHIPPED = Path(__file__).with_name("weights.npy")
HEAVIEST = 100  # far beyond any trained weight, and low enough that no sum can overflow

# Before the quick networks are rounded, their ranges are surveyed at these tables. They include extremes.
SURVEYED_DEALS = 192
SURVEYED_PLAYERS = 2, 3, 3, 4, 4, 4, 5, 6, 7, 8, 10
SURVEYED_RULES = (
    *[""] * 4,
    "blind=yes",
    "scoring=tricks hook=no bidding=at-once",
    "scoring=squared play=must-trump trump=S",
    "scoring=tens play=break-trump first_lead=dealer",
    "scoring=five deck=32 play=must-trump trump=N",
    "made=10+3*bid missed=-3*off first_bid=dealer",
    "made=1+10*bid made_zero=20 missed=5*taken hook=no",
    "made=5+bid missed=-10*bid missed_under=0 trump=N",
    "made=2+bid missed=-5*taken play=break-trump",
)


class BadWeights(ValueError):
    """Numbers that are not weights for these networks."""


class Networks(NamedTuple):
    """Weights as the kernel takes them."""

    weights: Array[c_float]
    """The deep networks'."""
    quick: Array[c_char]
    """The quick networks, rounded to bytes."""


def size_of(shapes: Iterable[Shape]) -> int:
    return sum(rows * columns for shape in shapes for rows, columns in shape.matrices())


def shapes() -> list[Shape]:
    """A file has the deep pair, and then each quick one."""
    layout = library().layout
    return [*layout.deep, *list(layout.quick) * len(QUICK_NETWORKS)]


def size() -> int:
    return size_of(shapes())


def _header(count: int) -> bytes:
    fields = f"{{'descr': '<f2', 'fortran_order': False, 'shape': ({count},), }}"
    return b"\x93NUMPY\x01\x00v\x00" + fields.ljust(117).encode() + b"\n"


def read(path: Path) -> "array[float]":
    """A file may end before the last pair, the mimic of strangers. It then gets the shipped one."""
    try:
        with path.open("rb") as file:
            found, stored = file.read(len(_header(0))), file.read(2 * size() + 1)
    except OSError as error:
        raise BadWeights(f"{path} cannot be read as weights: {error}") from error
    count, shorter = len(stored) // 2, size() - size_of(library().layout.quick)
    if found != _header(count) or len(stored) not in (2 * size(), 2 * shorter):
        raise BadWeights(f"{path} cannot be read as weights for these networks. `ohhell train` makes them.")
    numbers = array("f", struct.unpack(f"<{count}e", stored))
    return numbers + read(SHIPPED)[count:] if count == shorter else numbers


def save(numbers: "array[float]", path: Path) -> None:
    """Replace the file in one step, so that an interruption never leaves half of one."""
    draft = path.with_name(path.name + ".part")
    draft.write_bytes(_header(size()) + struct.pack(f"<{size()}e", *numbers))
    draft.replace(path)


@cache
def load(path: Path = SHIPPED) -> Networks:
    numbers = read(path)
    if not isfinite(sum(numbers)) or max(map(abs, numbers)) > HEAVIEST:
        raise BadWeights(f"{path} holds numbers that no training could give.")
    deep, pair = size_of(library().layout.deep), size_of(library().layout.quick)
    quick = room_for(len(QUICK_NETWORKS))
    for number, start in enumerate(range(deep, size(), pair)):
        round_pair(quick, number, numbers[start : start + pair].tobytes())
    return Networks((c_float * deep).from_buffer_copy(numbers), quick)


def room_for(pairs: int) -> Array[c_char]:
    layout = library().layout
    return create_string_buffer(layout.quick_size + pairs * layout.pair_size)


def round_pair(quick: Array[c_char], number: int, floats: bytes) -> None:
    """Put a quick pair in its place, from single-precision weights no heavier than `HEAVIEST`."""
    weights = (c_float * size_of(library().layout.quick)).from_buffer_copy(floats)
    library().round_pair(quick, number, weights, _surveyed_openings(SURVEYED_DEALS), SURVEYED_DEALS)


@cache
def _surveyed_openings(deals: int) -> Array[Position]:
    openings, rng, houses = (Position * deals)(), Random(0), list(map(Rules.parse, SURVEYED_RULES))
    for number in range(deals):
        rules, players = houses[number % len(houses)], SURVEYED_PLAYERS[number % len(SURVEYED_PLAYERS)]
        cards = 1 if rules.blind else rng.randint(1, rules.largest_hand(players))
        openings[number] = opening(Deal.shuffle(players, cards, rules=rules, rng=rng).view(0))
    return openings
