"""The coach counts doubled points and a streak at stake, and grades on the same scale."""

import pytest

from ohhell.coach.estimates import estimate
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal

HAND = "AH 7C 3D / KS 4H 9C / 3S 6D QC | turnup 9H"


def judged(rest=""):
    view = Deal.parse(f"{HAND} | {rest}").view(0)
    return Judgement(view, estimate(view, samples=64))


def test_a_doubled_hand_doubles_the_points_and_leaves_each_cost_as_it_was():
    plain, doubled = judged(), judged("rules double=H")
    assert plain.worst_fault
    for one, two in zip(plain.estimates, doubled.estimates, strict=True):
        assert (two.move, two.chance) == (one.move, one.chance)
        assert two.points == pytest.approx(2 * one.points, abs=0.001)
        assert doubled.cost(two) == pytest.approx(plain.cost(one), abs=0.001)


@pytest.mark.parametrize(("runs", "made", "missed"), [("2 0 0", 20, 0), ("-2 0 0", 0, -30), ("0 2 -2", 0, 0)])
def test_a_bid_is_worth_the_seats_own_streak_and_no_other(runs, made, missed):
    for each in judged(f"runs {runs} | rules streak=3 streak_bonus=20 streak_penalty=30").estimates:
        expected = each.chance * (10 + each.move + made) + (1 - each.chance) * missed
        assert each.points == pytest.approx(expected, abs=0.01)
