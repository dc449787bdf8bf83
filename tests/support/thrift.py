"""Spares a test's server the work that no test of it looks at.

tests/bots checks Sharp's strength, and tests/service the coach's work in spare time.
"""

from ohhell import bots
from ohhell.service.grading import Grading
from ohhell.service.practice_stock import Stock
from ohhell.storage.engine import SETTINGS

EFFORT = 0.1
THRIFTY = f"{__name__}.plant()"
"""For `patched`."""


def plant():
    """Sharp searches less, the coach works only when someone asks, and no commit waits for the disk."""
    choose = bots.choose

    def choose_quickly(level, view, seed, effort=1, *others, **named):
        return choose(level, view, seed, effort * EFFORT, *others, **named)

    bots.choose = choose_quickly
    Grading.start = lambda _: None
    Stock.prepare = lambda *_: None
    SETTINGS["sqlite"].append("PRAGMA synchronous = OFF")  # A killed process still loses nothing.
