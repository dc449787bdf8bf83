"""Points for a deal, and places in a game."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

Scoring = Literal["exact", "tricks", "penalty", "squared", "tens", "five"]


class Formula(NamedTuple):
    made: Callable[[int], int]
    missed: Callable[[int, int], int]


def _nothing(bid: int, taken: int) -> int:
    return 0


def _one_off_per_trick(bid: int, taken: int) -> int:
    return -abs(bid - taken)


FORMULAS: dict[Scoring, Formula] = {
    "exact": Formula(lambda bid: 10 + bid, _nothing),
    "tricks": Formula(lambda bid: 10 + bid, lambda bid, taken: taken),
    "penalty": Formula(lambda bid: 10 + bid, _one_off_per_trick),
    "squared": Formula(lambda bid: 10 + bid**2, _one_off_per_trick),
    "tens": Formula(lambda bid: 10 * max(bid, 1), _nothing),
    "five": Formula(lambda bid: 5 + bid, _one_off_per_trick),
}


def ranks(totals: Sequence[int]) -> tuple[int, ...]:
    """Places from 1. Equal totals share one: 84, 84, 70 are 1, 1, 3."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)
