"""Who can take a seat in a match: one of our levels, a network alone, or anybody's program."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeAlias

from ohhell import bots
from ohhell.rules import LEVELS, BadRules, Level, Move, Rules, SeatView

from .outsider import Outsider

Player: TypeAlias = Callable[[SeatView], Move]


def computer(
    level: Level, seed: int, effort: float = 1.0, weights: Path | None = None, threads: int | None = None
) -> Player:
    """A level that makes the same move whenever it has the same view. Sharp is ready when this returns."""
    choose: Callable[[SeatView, int], Move] = partial(bots.choose, level)
    if level == "sharp":
        from ohhell.bots import sharp
        from ohhell.bots.weights import SHIPPED, load

        weights = weights or SHIPPED
        load(weights)  # to refuse a bad file before play begins
        bots.warm_up()
        choose = partial(sharp.search, effort=effort, weights=weights, threads=threads or os.cpu_count() or 1)
    return lambda view: choose(view, Random(f"{seed} {view}").getrandbits(64))


def is_ours(name: str) -> bool:
    return name.lower() in (*LEVELS, "network") or (name.endswith(".npy") and Path(name).is_file())


@contextmanager
def seated(name: str, seed: int, patience: float, threads: int | None = None) -> Iterator[Player]:
    """The player that a name means: a level, "network", a file of weights to play alone, or a command."""
    if not is_ours(name):
        with Outsider(name, patience) as outsider:
            yield outsider.choose
    elif (level := name.lower()) in LEVELS:
        yield computer(LEVELS[LEVELS.index(level)], seed, threads=threads)
    else:
        yield computer("sharp", seed, effort=0, weights=None if level == "network" else Path(name))


def check_rules(rules: Rules, *names: str) -> None:
    """The line protocol tells a program of no house rules, though any schedule will do."""
    if rules != Rules(rules.preset, rules.schedule, rules.cap) and not all(map(is_ours, names)):
        raise BadRules("A command can play only the standard rules. House rules are for our own players.")
