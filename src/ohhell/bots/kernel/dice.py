"""Seeded random numbers (SplitMix64) that depend on no thread's or process's state."""

import numpy as np

from .bits import without_lowest
from .jit import inner
from .machine import count, lowest


class Dice:
    state: int


@inner
def scramble(number: int) -> int:
    """A non-negative number that looks unrelated to this one."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(1)))


@inner
def roll(dice: Dice) -> int:
    dice.state += 1
    return scramble(dice.state)


@inner
def fraction(dice: Dice) -> float:
    return roll(dice) / 2.0**63


@inner
def pick(dice: Dice, cards: int) -> int:
    """One of these cards."""
    for _ in range(roll(dice) % count(cards)):
        cards = without_lowest(cards)
    return lowest(cards)


@inner
def draw(dice: Dice, cards: int, wanted: int) -> int:
    """A set of `wanted` of these cards."""
    drawn = 0
    for _ in range(wanted):
        drawn |= 1 << pick(dice, cards & ~drawn)
    return drawn
