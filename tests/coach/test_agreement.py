"""The coach never contradicts itself. `benchmarks.coach agreement` holds it to that over more hands."""

from random import Random

from hypothesis import given, settings

from ohhell.coach import summary
from ohhell.coach.analysis import Analysis
from ohhell.coach.estimates import Estimate, has_missed
from ohhell.coach.facts.aims import Aim
from ohhell.coach.facts.comparisons import ScoresAsMuch
from ohhell.coach.facts.fact import Fact
from ohhell.coach.hints import reasons
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal, Rules
from tests.coach.agreement import check_review
from tests.coach.hands import NAMES, badly_played_hands
from tests.coach.truth import TRUE_IF, Turn, check_reasons
from tests.support.strategies import seeds

HOUSE_RULES = [
    "",
    "blind=yes first_lead=dealer",
    "scoring=tricks play=must-trump deck=32",
    "scoring=penalty play=break-trump first_bid=dealer",
    "trump=N bidding=at-once hook=no",
]


@settings(max_examples=60)
@given(badly_played_hands(largest=6))
def test_summary_grade_bars_and_reasons_agree(hand):
    check_review(hand, hand.analysed(samples=64))


def invented(view, rng):
    """Any numbers at all, so that every move is sometimes the advised one, for every kind of cause."""
    spread, base = rng.choice([0, 0.03, 0.2, 1]), rng.choice([0, rng.random()])
    estimates = []
    for move in view.legal:
        bid = move if view.bidding else view.bids[view.seat]
        chance = 0 if not view.bidding and has_missed(view) else min(1, base + spread * rng.random())
        points = chance * view.scores[bid][bid] + (1 - chance) * rng.choice(view.scores[bid])
        made = tuple(rng.random() for _ in range(view.players))
        estimates.append(Estimate(move, chance, points, rng.random() / 3, rng.expovariate(1), 0.1, made))
    return tuple(estimates)


@settings(max_examples=150)
@given(badly_played_hands(largest=8), seeds)
def test_a_review_agrees_with_itself_whatever_the_numbers(hand, rng):
    estimates = tuple(invented(view, rng) for view, _ in hand.choices)
    outlooks = () if hand.deal.blind else tuple(rng.random() for _ in range(hand.deal.cards))
    check_review(hand, Analysis(estimates, outlooks))


def random_turns(deals, rng):
    for _ in range(deals):
        rules = Rules.parse(rng.choice(HOUSE_RULES))
        deal = Deal.shuffle(rng.randint(2, 5), rng.choice([1, 1, 1, 2, 2, 3, 6]), rules=rules, rng=rng)
        while not deal.over:
            move = rng.choice(deal.legal[:3] if deal.bidding else deal.legal)
            yield deal, move
            deal = deal.move(move)


def test_every_kind_of_fact_is_met_and_holds_against_the_real_cards():
    met, rng = set(), Random(0)
    for deal, move in random_turns(600, rng):
        if (view := deal.view(deal.to_move)).legal:
            judgement = Judgement(view, invented(view, rng))
            facts = reasons(judgement, move)
            check_reasons(facts, Turn(deal, view.seat, judgement))
            assert all(str(fact.words(NAMES)).endswith(".") for fact in facts)
            met.update(map(type, facts))
    kinds = {*Fact.__subclasses__(), *Aim.__subclasses__()} - {Aim}
    assert {kind for kind in kinds if kind.__module__ != summary.__name__} == set(TRUE_IF)
    assert set(TRUE_IF) - met == {ScoresAsMuch}  # which defends a player's move, and never advises one
