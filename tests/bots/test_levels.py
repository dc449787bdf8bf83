from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from ohhell import bots
from ohhell.arena.match import Estimate, Match, Side
from ohhell.arena.players import computer
from ohhell.bots import sharp
from ohhell.rules import LEVELS, Deal, Game, Rules
from tests.bots.situations import turns, view_of
from tests.support.strategies import random_game, seeds, tables

thinkers = pytest.mark.parametrize("level", ["normal", "sharp"])


@settings(max_examples=150)
@given(turns())
def test_every_level_moves_legally_under_any_house_rules(turn):
    deal, seat = turn
    for level in LEVELS:
        assert bots.choose(level, deal.view(seat), seed=1, effort=0.05) in deal.legal


@settings(max_examples=25)
@given(tables(largest=3), seeds)
def test_sharp_takes_every_view_of_a_whole_game(table, rng):
    rules, players = table
    for game in random_game(Game.start(players, rules, rng), rng):
        for seat in game.waiting_for:
            view = game.view(seat)
            assert not view.legal or sharp.search(view, seed=1, effort=0) in view.legal


@pytest.mark.parametrize(
    ("level", "others"),
    # With the last hand, two is made once in thirty, and Sharp gains more by misleading its rivals.
    [*product(["normal", "sharp"], ["7C 8D", "2H 3C", "KC QD"]), ("normal", "2C 3D")],
)
@pytest.mark.parametrize("bids", ["1 1 0", "0 0 2"])
def test_a_thinker_never_bids_zero_on_the_trump_ace_when_the_hook_bars_one(level, others, bids):
    view = view_of(f"4C 5C 6C / 4D 5D 6D / 4S 5S 6S / AH {others} | turnup 9H | bids {bids}")
    assert view.legal == (0, 2, 3)
    assert {bots.choose(level, view, seed) for seed in range(3)} == {2}


@thinkers
def test_a_thinker_needing_every_trick_leads_a_top_trump(level):
    view = view_of("KH QH 4H / 2C 3C 4C / 2D 3D 4D / 2S 3S 4S | turnup 9H | bids 3 0 1 0")
    assert {bots.choose(level, view, seed) for seed in range(5)} <= {"KH", "QH"}


@thinkers
@pytest.mark.parametrize("loser", ["2D", "5D", "9D"])
def test_a_thinker_needing_one_trick_discards_the_loser_and_keeps_the_top_trump(level, loser):
    view = view_of(f"7C 3S / 8C 4S / AH {loser} / 9C 5S | turnup 9H | bids 0 0 1 0 | plays 7C 8C")
    assert {bots.choose(level, view, seed) for seed in range(5)} == {loser}


def test_normal_wins_as_cheaply_as_it_can():
    view = view_of("5C 2D 3D / 6C 4D 5D / 7C AC 2C | turnup 9H | bids 0 0 2 | plays 5C 6C")
    assert bots.choose("normal", view, 0) == "7C"


def test_normal_ducks_as_high_as_it_can():
    view = view_of("QC 2D 3D / 6C 4D 5D / JC KC 2C | turnup 9H | bids 1 1 0 | plays QC 6C")
    assert bots.choose("normal", view, 0) == "JC"


def test_easy_guesses_near_its_hand_rather_than_at_random():
    strong = view_of("AH KH QH AC AD / 2C 3C 4C 5C 6C / 2D 3D 4D 5D 6D | turnup 9H")
    weak = view_of("2C 3C 4C 5D 6D / AH KH QH AC AD / 2S 3S 4S 5S 6S | turnup 9H")
    assert {bots.choose("easy", strong, seed) for seed in range(30)} <= {3, 4, 5}
    assert {bots.choose("easy", weak, seed) for seed in range(30)} == {0, 1}


@thinkers
@pytest.mark.parametrize(("shown", "bid"), [("2C / 3D / 4S", 1), ("AH / 3D / 4S", 0)])
def test_a_blind_bid_goes_by_the_cards_on_show(level, shown, bid):
    assert bots.choose(level, view_of(f"8C / {shown} | turnup 9H | rules blind=yes"), 0) == bid


@pytest.mark.parametrize(("better", "worse"), list(zip(LEVELS[2:], LEVELS, strict=False)))
def test_each_level_beats_the_one_two_below(better, worse):
    """A single step takes too many deals to show: `benchmarks.computers ladder` measures those."""
    match = Match(Side(computer(better, 0, effort=0)), Side(computer(worse, 0)), 4, Rules(), Random(1))
    for _ in range(100):
        match.play_deal(7)
    edge = Estimate.of(match.edges)
    assert edge.mean > edge.margin


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_to_move_is_refused(level):
    with pytest.raises(ValueError, match="no move"):
        bots.choose(level, Deal.shuffle(4, 3, dealer=0).view(0), 0)
