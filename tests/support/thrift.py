"""Spares a test's server the thinking that no test of it looks at.

tests/bots checks Sharp's strength, and tests/service the grading of hands in spare time.
"""

from ohhell import bots
from ohhell.service.grading import Grading

EFFORT = 0.1
THRIFTY = f"{__name__}.plant()"
"""For `patched`."""


def plant():
    """Sharp searches less, and a hand is graded only when someone asks."""
    choose = bots.choose

    def choose_quickly(level, view, seed, effort=1, *others, **named):
        return choose(level, view, seed, effort * EFFORT, *others, **named)

    bots.choose = choose_quickly
    Grading.start = lambda _: None
