"""A gap in the ranks changes nothing but the cards' names."""

from dataclasses import replace
from random import Random

import pytest

from ohhell import bots
from ohhell.bots.kernel.encoding import place_of
from ohhell.bots.sharp.root import root_of
from ohhell.bots.weights import load
from ohhell.rules import LEVELS, Deal, Rules

# Five players with eight cards each use the top 40.
GAPPED, CLOSED = Rules(deck="40"), Rules(deck="eight-each")
CLOSING = dict(zip(GAPPED.deck_for(5), CLOSED.deck_for(5), strict=True))


def closed_up(move):
    return CLOSING.get(move, move)


def turns(seed):
    """Each view of a deal from the deck of 40, and the same with the gap closed."""
    rng = Random(seed)
    deal = Deal.shuffle(5, 6, rules=GAPPED, rng=rng)
    dealt = tuple(tuple(map(closed_up, hand)) for hand in deal.dealt)
    twin = replace(deal, rules=CLOSED, dealt=dealt, turnup=closed_up(deal.turnup))
    while not deal.over:
        if len(deal.legal) > 1:
            yield deal.view(deal.to_move), twin.view(twin.to_move)
        move = rng.choice(deal.legal)
        deal, twin = deal.move(move), twin.move(closed_up(move))


@pytest.mark.parametrize("level", [level for level in LEVELS if level != "sharp"])
def test_a_level_chooses_as_it_would_with_no_gap(level):
    for seed in range(5):
        for view, twin in turns(seed):
            assert closed_up(bots.choose(level, view, seed)) == bots.choose(level, twin, seed)


def test_sharp_rates_each_move_as_it_would_with_no_gap():
    """Its search draws noise for each card by name, so only what the search starts from can be equal."""
    for view, twin in turns(0):
        root, twins = root_of(view, load()), root_of(twin, load())
        for move in view.legal:
            assert root.ratings[place_of(move)] == twins.ratings[place_of(closed_up(move))]
