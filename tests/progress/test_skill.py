"""Skill from choices whose costs are given, so that no search is needed."""

from dataclasses import replace
from functools import reduce
from math import exp
from random import Random

import pytest

from ohhell.coach.analysis import HandToReview
from ohhell.coach.care import CARE
from ohhell.coach.estimates import Estimate
from ohhell.coach.skill import HALF_LIFE, Choice, Evidence, choices_in, evidence_of
from ohhell.rules import Deal, Rules

TYPICAL = 1, 0, 0, 0  # four cards, and four players


def hand_of(bidder, player, rng):
    """Each task once, chosen as these levels are modelled to."""
    choices = []
    for task, levels in CARE.items():
        best = Choice(task, TYPICAL, [0, rng.uniform(0, 2), rng.uniform(1, 3)], 0)
        care = best.care(levels[bidder if task == "bid" else player])
        choices.append(best._replace(cost=rng.choices(best.costs, [exp(-care * c) for c in best.costs])[0]))
    return evidence_of(choices)


def after(hands, bidder, player=None, so_far=None):
    rng = Random(hands)
    played = (hand_of(bidder, player or bidder, rng) for _ in range(hands))
    return reduce(Evidence.followed_by, played, so_far or Evidence())


def test_a_figure_comes_after_some_hands_and_is_sure_after_more():
    assert (Evidence().skill, after(1, "normal").skill) == (None, None)
    assert after(7, "normal").skill
    assert after(7, "normal").is_provisional
    assert not after(130, "normal").is_provisional


@pytest.mark.parametrize(("level", "step"), [("gentle", 1), ("normal", 4), ("sharp", 7)])
def test_a_level_is_placed_at_its_step(level, step):
    assert after(260, level).skill == pytest.approx(step, abs=0.5)


def test_it_follows_someone_who_improves():
    assert after(4 * HALF_LIFE, "keen", so_far=after(4 * HALF_LIFE, "steady")).skill > 4.4


def test_the_weaker_half_is_named_once_the_figure_is_sure():
    assert after(200, "easy", "tough").weaker_half == "bids"
    assert after(200, "tough", "easy").weaker_half == "cards"
    assert after(200, "sharp").weaker_half is None
    assert after(5, "easy", "tough").weaker_half is None


def test_a_cheaper_move_never_counts_for_less_on_any_rung():
    rng = Random(1)
    for _ in range(200):
        costs = sorted([0, *(rng.uniform(0, 5) for _ in range(rng.randint(1, 6)))])
        setting = 1, rng.uniform(-1.4, 1.9), rng.uniform(-0.2, 0.75), rng.uniform(-0.7, 0.9)
        task = rng.choice(list(CARE))
        for rungs in zip(*(Choice(task, setting, costs, cost).ladder for cost in costs), strict=True):
            climbed = [rung.climbed for rung in rungs]
            assert climbed == sorted(climbed, reverse=True)


def test_a_choice_with_nothing_at_stake_shows_nothing():
    assert evidence_of([Choice("duck", TYPICAL, [0, 0, 0], 0)] * 50) == Evidence()


def played_out(rules, cards=3):
    deal = Deal.shuffle(4, cards, dealer=0, rules=rules, rng=Random(1))
    while not deal.over:
        deal = deal.move(deal.legal[-1])
    return HandToReview(deal, 1)


def estimates(hand, unit=1, best=0):
    return [
        tuple(Estimate(move, 0, 0, behind=unit * (move != view.legal[best])) for move in view.legal)
        for view, _ in hand.choices
    ]


def test_ten_times_the_points_are_the_same_evidence():
    plain, tenfold = played_out(Rules()), played_out(Rules(made="100 + 10 * bid"))
    evidence = evidence_of(choices_in(plain, estimates(plain)))
    assert evidence_of(choices_in(tenfold, estimates(tenfold, 10))) == evidence != Evidence()


def test_faultless_hands_of_one_card_show_no_more_than_easy():
    hand = played_out(Rules(), cards=1)
    faultless = evidence_of(choices_in(hand, estimates(hand, unit=5, best=-1)))
    evidence = reduce(Evidence.followed_by, [faultless] * 500)
    assert (evidence.skill, evidence.is_provisional) == (2, True)


def test_a_computers_choice_is_not_the_players():
    hand = played_out(Rules())
    whole = evidence_of(choices_in(hand, estimates(hand)))
    minded = replace(hand, by_computer=frozenset({0}))
    assert evidence_of(choices_in(minded, estimates(hand))) == Evidence(cards=whole.cards) != whole
