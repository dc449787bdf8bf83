from random import Random

import pytest

from ohhell import bots
from ohhell.bots.failings import FLAWLESS, Failings
from ohhell.bots.ladder import LADDER
from ohhell.bots.odds import Odds
from ohhell.rules import Deal
from tests.bots.situations import view_of

every_level = pytest.mark.parametrize("level", LADDER)

# The ace and king of clubs have gone, seat 2 has shown that it has no more, and the 4 is on the table.
SECOND_TRICK = "AC 4C 2D / KC QC 3D / 5S 6S 7S | turnup 9H | bids 1 1 0 | plays AC KC 5S 4C"


def choices(level, deals):
    """Each view with a choice of cards, as the level plays against itself."""
    rng = Random(1)
    for _ in range(deals):
        deal = Deal.shuffle(4, 7, rng=rng)
        while not deal.over:
            view = deal.view(deal.to_move)
            if len(view.legal) > 1 and not view.bidding:
                yield view
            deal = deal.move(bots.choose(level, view, rng.getrandbits(32)))


@pytest.mark.parametrize(("close", "bids"), [(0, {2}), (1, {2}), (1.5, {1, 2}), (100, {1, 2})])
def test_only_a_close_bid_is_misjudged_and_only_for_the_next_best(close, bids):
    ratings = {0: 3.0, 1: 5.0, 2: 6.0, 3: 4.0}
    assert {Failings(close=close).bid(ratings, Random(seed)) for seed in range(20)} == bids


def test_a_card_is_forgotten_by_its_rank_and_never_while_it_is_on_the_table():
    view = view_of(SECOND_TRICK)
    assert Failings(forgets="45K").forgotten(view) == {"KC", "5S"}
    assert (Odds(view).higher("QC"), Odds(view, Failings(forgets="K")).higher("QC")) == (0, 1)


def test_whoever_misses_a_void_does_not_fear_the_ruff():
    view = view_of(SECOND_TRICK)
    assert Odds(view, Failings(notices_voids=False)).holds_trick("QC") > Odds(view).holds_trick("QC")


@pytest.mark.parametrize("level", ["normal", "keen"])
@pytest.mark.parametrize("failings", [Failings(forgets="23456789TJQKA"), Failings(notices_voids=False)])
def test_a_poor_memory_changes_some_cards(level, failings):
    judgement, _ = LADDER[level]
    assert any(
        judgement.play(view, failings) != judgement.play(view, FLAWLESS) for view in choices(level, 30)
    )


def test_a_slip_ducks_too_low():
    view = view_of("QC 2D 3D / 6C 4D 5D / JC KC 2C | turnup 9H | bids 1 1 0 | plays QC 6C")
    assert {bots.choose("gentle", view, seed) for seed in range(20)} == {"JC", "2C"}


@every_level
def test_no_card_is_left_to_chance_while_tricks_are_needed(level):
    needy = [view for view in choices(level, 4) if view.taken[view.seat] < view.bids[view.seat]]
    assert len(needy) > 20
    for view in needy:
        assert len({bots.choose(level, view, seed) for seed in range(4)}) == 1


@every_level
@pytest.mark.parametrize(
    ("line", "ace"),
    [
        ("7C 3S 8D / 8C 4S 9D / AD 3D 2S / 9C 5S 6S | turnup 9H | bids 1 0 1 0 | plays 7C 8C", "AD"),
        ("7C 3S 8D / 8H 4S 9D / AC 3C 2S / 9C 5S 6S | turnup 9H | bids 0 1 1 0 | plays 7C 8H", "AC"),
    ],
    ids=["discarding", "under a ruff"],
)
def test_an_ace_that_is_needed_is_not_thrown_away(level, line, ace):
    view = view_of(line)
    assert ace in view.legal
    assert ace not in {bots.choose(level, view, seed) for seed in range(20)}
