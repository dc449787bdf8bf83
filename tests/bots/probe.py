"""What the computers and the coach make of some positions, to the last digit, and the time taken.

It needs only the standard library, so any Python can run it: probe.py FIRST COUNT EFFORT
"""

import json
import sys
import time
from dataclasses import replace
from random import Random

from ohhell import bots
from ohhell.bots import sharp
from ohhell.coach.estimates import estimate
from ohhell.rules import LEVELS, Deal, Rules, Standings

RIVALS = "easy", "normal", "sharp"  # which every release has, so that all are timed on the same positions
SAMPLES = 16
HOUSE_RULES = (
    ("hook=no", "hook=no bidding=at-once"),
    ("play=must-trump", "play=break-trump"),
    ("trump=N", "trump=S"),
    ("deck=32", "deck=36"),
    ("first_bid=dealer", "first_lead=dealer"),
    ("scoring=tricks", "scoring=squared", "scoring=tens", "made=10+3*bid missed=-3*off", "missed=-10*bid"),
    ("blind=yes",),
)


def position(number):
    """A view with a choice to make, and the levels at its table. Half have house rules."""
    rng = Random(number)
    while True:
        changes = [rng.choice(each) for each in HOUSE_RULES if number % 2 and rng.random() < 0.4]
        rules, players = Rules.parse(" ".join(changes)), rng.choice([2, 3, 3, 4, 4, 4, 4, 5, 6, 7, 8, 10])
        cards = rng.randint(1, min(rules.largest_hand(players), rng.choice([7, 7, 17])))
        deal = Deal.shuffle(players, cards, dealer=rng.randrange(players), rules=rules, rng=rng)
        for _ in range(rng.randrange(players * cards)):
            near_share = (
                sorted(deal.legal, key=lambda bid: abs(bid - cards / players)) if deal.bidding else ()
            )
            deal = deal.move(rng.choice(near_share[:2] or deal.legal))
        view = deal.view(deal.to_move)
        if rng.random() < 0.2:
            totals = tuple(rng.randrange(40, 70) for _ in range(players))
            view = replace(view, standings=Standings(totals, (7,) * rng.randrange(3)))
        if len(view.legal) > 1:
            return view, [rng.choice([None, None, *RIVALS]) for _ in range(players)]


def impression(number):
    """Of someone who always makes their first legal move. An older release that is being timed has none."""
    deal = Deal.shuffle(3, 4, rng=Random(number))
    while not deal.over:
        deal = deal.move(deal.legal[0])
    return sharp.impression([deal.view(0)]) if hasattr(sharp, "impression") else None


def probe(first, count, effort):
    """The answers as text, and the processor time of Sharp's moves."""
    bots.warm_up()
    answers, seconds = [], 0
    for number in range(first, first + count):
        view, levels = position(number)
        moves = [bots.choose(level, view, number) for level in LEVELS if level != "sharp"]
        began = time.process_time()
        moves.append(bots.choose("sharp", view, number, effort, levels=levels))
        seconds += time.process_time() - began
        chances = (
            sharp.evaluate(view, number, SAMPLES, levels=levels)
            if number % 3
            else estimate(view, levels, SAMPLES)
        )
        answers.append(repr((moves, chances, impression(number))))
    return answers, seconds


if __name__ == "__main__":
    print(json.dumps(probe(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]))))
