"""Who can take a seat in a match: one of our levels, a network alone, or anybody's program."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Protocol

from ohhell import bots
from ohhell.bots import sharp
from ohhell.bots.weights import SHIPPED, load
from ohhell.rules import LEVELS, Level, Move, SeatView

from .external import ExternalBot


class Player(Protocol):
    def __call__(self, view: SeatView, levels: bots.Rivals = ()) -> Move: ...


def computer(
    level: Level, seed: int, effort: float = 1.0, weights: Path | None = None, threads: int | None = None
) -> Player:
    """A level that makes the same move whenever it has the same view."""
    choose = partial(bots.choose, level)
    if level == "sharp":
        weights = weights or SHIPPED
        load(weights)  # to refuse a bad file before play begins
        choose = partial(sharp.search, effort=effort, weights=weights, threads=threads or os.cpu_count() or 1)
    return lambda view, levels=(): choose(view, Random(f"{seed} {view}").getrandbits(64), levels=levels)


def level_of(name: str) -> Level | None:
    """What a player's rivals are told of it, as they would be at a table."""
    return next((level for level in LEVELS if level == name.lower()), None)


@contextmanager
def seated(name: str, seed: int, timeout: float, threads: int | None = None) -> Iterator[Player]:
    """The player that a name means: a level, "network", a file of weights to play alone, or a command."""
    if level := level_of(name):
        yield computer(level, seed, threads=threads)
    elif name.lower() == "network":
        yield computer("sharp", seed, effort=0)
    elif name.endswith(".npy") and Path(name).is_file():
        yield computer("sharp", seed, effort=0, weights=Path(name))
    else:
        with ExternalBot(name, timeout) as program:
            yield program
