"""Choosing a deal that is worth a day."""

from datetime import date
from random import Random

from ohhell import bots
from ohhell.bots.sharp import evaluate
from ohhell.daily.calendar import CARDS, PLAYERS, Daily
from ohhell.rules import Deal

# A rough look at a few deals is enough, and the day's first player is waiting.
MOST_DRAWS = 25
SAMPLES = 100

OBVIOUS_BID = 1.25
"""A bid is obvious when it gains this many points on the rivals over any other,"""
SAFE_BID = 0.8
"""or when it is made this often."""
REAL_CHOICE = 0.15
"""A card matters when it can move the chance of making the bid by this much."""
ENOUGH_CHOICES = 3


def draw(day: date, rng: Random) -> Daily:
    """The first deal with enough to think about, or failing that the one with the most."""
    choices: dict[Daily, int] = {}
    for _ in range(MOST_DRAWS):
        deal = Deal.shuffle(PLAYERS, CARDS, dealer=rng.randrange(PLAYERS), rng=rng)
        daily = Daily(day, deal, seat=rng.randrange(PLAYERS), seed=rng.getrandbits(32))
        choices[daily] = real_choices(deal, daily.seat, daily.seed)
        if choices[daily] >= ENOUGH_CHOICES:
            break
    return max(choices, key=choices.__getitem__)


def real_choices(deal: Deal, seat: int, seed: int) -> int:
    """How many of the seat's cards matter as Sharp plays the deal through. None do if its bid is obvious."""
    found = 0
    while not deal.over:
        view = deal.view(deal.to_move)
        if deal.to_move != seat or len(view.legal) == 1:
            deal = deal.move(bots.choose("sharp", view, seed, effort=0))
            continue
        best, *others = evaluate(view, seed, SAMPLES)
        if not deal.bidding:
            found += best.chance - min(other.chance for other in others) >= REAL_CHOICE
        elif others[0].behind >= OBVIOUS_BID or best.chance >= SAFE_BID:
            return 0
        deal = deal.move(best.move)
    return found
