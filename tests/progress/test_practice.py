"""How hard a position is, whether it is fair to ask, and how answers move a player."""

from random import Random

import pytest

from ohhell import bots
from ohhell.coach.estimates import Estimate
from ohhell.coach.habits import HABITS
from ohhell.coach.judgement import Judgement
from ohhell.coach.practice.dealing import search
from ohhell.coach.practice.difficulty import STRONG, difficulty, is_fair
from ohhell.coach.practice.standing import Standing, first_standing
from ohhell.rules import LEVELS, Deal

THREE_CARDS = "KS 2C 9C / 3S 4C 5C | bids 0 1"


def judged(notation, chances, error=0):
    deal, best = Deal.parse(notation), max(chances.values())
    assert set(chances) == set(deal.legal)
    estimates = (Estimate(move, each, 10 * each, error, 10 * (best - each)) for move, each in chances.items())
    return Judgement(deal.view(deal.to_move), tuple(estimates))


@pytest.mark.parametrize(
    ("chances", "error", "fair"),
    [
        ({"2C": 0.9, "9C": 0.5, "KS": 0.1}, 0.1, True),
        ({"2C": 0.9, "9C": 0.89, "KS": 0.1}, 0.1, True),
        ({"2C": 0.9, "9C": 0.84, "KS": 0.1}, 0.1, False),
        ({"2C": 0.9, "9C": 0.7, "KS": 0.1}, 1, False),
        ({"2C": 0.9, "9C": 0.9, "KS": 0.9}, 0.1, False),
    ],
)
def test_a_position_is_fair_if_every_answer_is_sound_or_clearly_wrong(chances, error, fair):
    assert is_fair(judged(THREE_CARDS, chances, error), 1) == fair


@pytest.mark.parametrize(
    ("notation", "chances"),
    [
        ("KS 2C / 3S 4C", {0: 0.1, 1: 0.9, 2: 0.2}),
        ("KS 2C 3C / 3S 4C 5C | bids 0 1", {"2C": 0.9, "3C": 0.9, "KS": 0.1}),
    ],
)
def test_a_strong_player_is_not_asked_to_guess(notation, chances):
    assert [is_fair(judged(notation, chances), step) for step in (STRONG - 1, STRONG)] == [True, False]


def test_nobody_is_asked_to_bid_on_one_card():
    assert not is_fair(judged("KS / 3S", {0: 0.1, 1: 0.9}), 1)


@pytest.mark.parametrize(
    ("chances", "step"),
    [
        ((1, 1, 1, 1, 1, 1, 1), 1),
        ((0.25, 0.85, 0.85, 1, 1, 1, 1), 2),
        ((0.5, 0, 0.5, 1, 1, 1, 1), 4),
        ((0, 0, 0, 0, 0.5, 0.5, 1), 7),
        ((1, 1, 0, 0, 1, 1, 1), None),
        ((0, 0, 0, 0, 0, 0, 0), None),
    ],
)
def test_a_level_that_is_right_by_luck_does_not_set_the_difficulty(monkeypatch, chances, step):
    def choose(level, view, seed):
        return "KS" if Random(seed).random() < 1 - chances[LEVELS.index(level)] else "2C"

    monkeypatch.setattr(bots, "choose", choose)
    assert difficulty(judged(THREE_CARDS, {"2C": 0.9, "9C": 0.5, "KS": 0.1})) == step


@pytest.mark.parametrize(("step", "topic"), [(1, "bids"), (3, "cards"), (5, "cards"), (2, "ducking-low")])
def test_a_fresh_position_fits_its_step_and_topic(step, topic):
    dealt = next(filter(None, search(step, topic, Random(1))))
    judgement = dealt.judgement()
    assert is_fair(judgement, step)
    assert dealt.difficulty == difficulty(judgement) == step
    assert judgement.view.bidding == (topic == "bids")
    assert topic not in HABITS or HABITS[topic].traps(judgement)


def test_three_right_go_up_and_one_wrong_goes_down_within_the_ladder():
    standing, steps = first_standing(5.8), []
    for _ in range(7):
        standing = standing.after_right(standing.step)
        steps.append(standing.step)
    for _ in range(7):
        standing = standing.after_wrong(standing.step)
        steps.append(standing.step)
    assert steps == [6, 6, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1, 1]
    assert standing.after_right(1) == Standing(1, climbed=1, run=1, best_run=7)


def test_an_easier_position_adds_only_to_the_run():
    nearly_up = Standing(4, climbed=2, run=0, best_run=0)
    assert nearly_up.after_right(3) == nearly_up.after_right(None) == Standing(4, 2, run=1, best_run=1)
    assert nearly_up.after_right(None).after_wrong(None) == Standing(4, climbed=2, run=0, best_run=1)
