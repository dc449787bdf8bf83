"""Choosing a deal worth a day."""

from datetime import date
from random import Random

from ohhell.rules import Deal
from ohhell.tables.daily import CARDS, PLAYERS, Daily


def draw(day: date, rng: Random) -> Daily:
    deal = Deal.shuffle(PLAYERS, CARDS, dealer=rng.randrange(PLAYERS), rng=rng)
    return Daily(day, deal, rng.randrange(PLAYERS), rng.getrandbits(32))
