"""Choosing a deal that is worth a day."""

from datetime import date
from random import Random

from ohhell.rules import Deal
from ohhell.tables.daily import CARDS, PLAYERS, Daily

MOST_DRAWS = 40
SAMPLES = 100  # a rough look is enough, and the day's first player is waiting

OBVIOUS_BID = 1.5
"""A bid is obvious when it is worth this many points more than any other."""
REAL_CHOICE = 0.12
"""A card matters when it can move the chance of making the bid by this much."""
FEWEST_REAL_CHOICES = 2


def draw(day: date, rng: Random) -> Daily:
    for _ in range(MOST_DRAWS):
        deal = Deal.shuffle(PLAYERS, CARDS, dealer=rng.randrange(PLAYERS), rng=rng)
        daily = Daily(day, deal, seat=rng.randrange(PLAYERS), seed=rng.getrandbits(32))
        if is_worth_playing(daily.deal, daily.seat, daily.seed):
            break
    return daily


def is_worth_playing(deal: Deal, seat: int, seed: int) -> bool:
    """Whether, as Sharp plays it through, the seat has a close bid and cards that matter."""
    from ohhell.bots.sharp import evaluate  # loads Numba, which the server's start must not wait for

    real_choices = 0
    while not deal.over and real_choices < FEWEST_REAL_CHOICES:
        best, *others = evaluate(deal.view(deal.to_move), seed, SAMPLES)
        if deal.to_move == seat and others:
            if not deal.bidding:
                real_choices += best.chance - min(other.chance for other in others) >= REAL_CHOICE
            elif best.points - max(other.points for other in others) >= OBVIOUS_BID:
                return False
        deal = deal.move(best.move)
    return real_choices >= FEWEST_REAL_CHOICES
