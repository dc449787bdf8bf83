from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from ohhell.coach import summary as said
from ohhell.coach.analysis import ANALYSIS, Analysis, HandToReview
from ohhell.coach.hints import hint
from ohhell.coach.reviews import findings, review
from ohhell.rules import Deal, Rules, rank_of
from tests.coach.agreement import check_review
from tests.coach.hands import NAMES, played

THROWN_AWAY = "3S 5D / JS 6D / 2S QS | turnup 9H | bids 0 1 0 | plays 3S JS QS 2S 5D 6D"


def reviewed(deal, seat=0, by_computer=()):
    """The review, and the kinds of fact in it."""
    hand = HandToReview(Deal.parse(deal) if isinstance(deal, str) else deal, seat, (), frozenset(by_computer))
    found, facts = check_review(hand, hand.analysed())
    return found, set(map(type, facts))


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (4, ""),
        (2, "scoring=tricks trump=N deck=32"),
        (10, "scoring=penalty play=must-trump first_lead=dealer"),
        (4, "bidding=at-once hook=no made=10*bid+1"),
    ],
)
def test_following_every_hint_is_never_called_a_mistake(players, rules):
    deal = Deal.shuffle(players, 3, rules=Rules.parse(rules), rng=Random(rules))
    found, _ = reviewed(played(deal, 0, lambda view, _: hint(view, NAMES).move, None))
    assert (found.accuracy, found.grade, found.costliest) == (100, "Flawless", None)
    assert {decision.verdict for decision in found.decisions} == {"best"}


def test_a_hopeless_bid_is_the_costliest_decision():
    found, _ = reviewed("AH KH / 2C 3C / 2D 3D | turnup 9H | bids 0 0 0 | plays AH 2C 2D KH 3C 3D")
    assert (found.costliest.trick, found.costliest.move, found.costliest.advice.move) == (0, 0, 2)
    assert [(bid.move, bid.chance) for bid in found.bids] == [(0, 0), (1, 0), (2, 1)]
    assert (found.grade, found.luck) == ("Rough", None)
    assert str(found.summary).startswith("The bid cost you most: 2 was better than 0.")


def test_a_bid_that_halves_the_chance_is_named_even_if_it_hooks_the_dealer():
    found, kinds = reviewed("2C / 3D / JH / 4S | turnup 9H | bids 0 0 0 0 | plays 2C 3D JH 4S", seat=2)
    assert (found.costliest.verdict, found.costliest.advice.move) == ("mistake", 1)
    assert said.CostMost in kinds


def test_a_less_likely_bid_that_scores_as_much_is_defended_in_the_summary():
    line = (
        "AH 5C / 2C 3C / 2D 3D | turnup 9H | bids 2 0 1 | plays AH 2C 2D 5C 3C 3D | rules made=1+99*bid*bid"
    )
    found, kinds = reviewed(line)
    bid = found.decisions[0]
    assert (bid.cost, said.Defended in kinds) == (0, True)
    assert bid.chance < bid.best_chance - 0.08
    assert str(bid.defence) in str(found.summary)


def test_a_card_that_throws_the_bid_away_is_bad_play_and_not_bad_luck():
    found, _ = reviewed(THROWN_AWAY, seat=2)
    assert (found.costliest.move, found.costliest.advice.move) == ("QS", "2S")
    assert (found.costliest.verdict, found.luck) == ("mistake", None)
    assert str(found.summary).startswith("Playing the queen of spades in trick 1 cost you most.")


def test_taking_far_too_many_by_always_playing_high_is_blamed_on_the_play():
    def bid_two_and_play_high(view, _):
        return 2 if view.bidding else max(view.legal, key=rank_of)

    deals = (Deal.shuffle(4, 7, dealer=3, rng=Random(seed)) for seed in range(1000))
    ended = (played(deal, 0, bid_two_and_play_high, None) for deal in deals)
    reviews = [reviewed(deal) for deal in islice((deal for deal in ended if deal.taken[0] == 5), 3)]
    for found, kinds in reviews:
        assert (found.luck, said.CardsWerePlayedWell in kinds) == (None, False)
        assert any(card.cost for card in found.decisions[1:]) or said.LittleLeftToPlayFor in kinds
    assert any(found.costliest.trick for found, _ in reviews)


def test_a_sound_bid_that_fails_is_bad_luck_and_not_bad_play():
    found, kinds = reviewed("AS / 2H / 3S | turnup 9H | bids 1 0 1 | plays AS 2H 3S")
    assert (found.accuracy, found.costliest, said.BadLuck in kinds) == (100, None, True)
    assert (found.luck.trick, str(found.luck.event)) == (1, "Ben trumped your ace of spades.")
    assert found.chances[0] > 0.5 > found.chances[1]


def test_a_turn_for_the_worse_in_the_bidding_is_not_blamed_on_a_trick():
    # The jack of trumps is a fine bid until two more players say that they hold better.
    found, _ = reviewed("JH / QH / KH / 2C | turnup 9H | bids 1 1 1 0 | plays JH QH KH 2C")
    assert (found.luck.trick, str(found.luck.event)) == (0, "The bids came to 3, with one trick to win.")


def test_neither_of_two_equal_cards_is_a_mistake():
    line = "KH QH / 2C 3C / 2D 3D | turnup 9H | bids 2 0 1 | plays {} 2C 2D {} 3C 3D"
    leads = [reviewed(line.format(*order))[0].decisions[1] for order in [("KH", "QH"), ("QH", "KH")]]
    assert {lead.verdict for lead in leads} == {"best", "fine"}


def test_a_blind_deal_between_two_is_reviewed_on_its_bid_alone():
    found, _ = reviewed("2C / AH | turnup 9H | bids 0 0 | plays 2C AH | rules blind=yes hook=no")
    (bid,) = found.decisions
    assert (bid.move, bid.chance, bid.position.hand, bid.position.shown) == (0, 1, (), (None, "AH"))


def test_each_choice_comes_with_what_could_be_seen_at_the_time():
    bid, card = (each.position for each in reviewed(THROWN_AWAY, seat=2)[0].decisions)
    assert (bid.hand, bid.turnup, bid.bids, bid.trick) == (("2S", "QS"), "9H", (0, 1, None), ())
    assert (card.legal, card.bids, card.leader, card.trick) == (("2S", "QS"), (0, 1, 0), 0, ("3S", "JS"))


def test_a_grade_does_not_change_with_cards_that_were_hidden_at_every_choice():
    line = "KS 5D 2C / 3S 6D {0} / 2S 7D {1} | turnup 9H | bids 1 1 0 | plays KS 3S 2S 5D 6D 7D {1} 2C {0}"
    one, other = (reviewed(line.format(*cards))[0] for cards in [("AH", "3C"), ("4C", "AC")])
    assert replace(one, luck=None) == replace(other, luck=None)


def test_a_computers_moves_are_not_held_against_the_player_it_made_them_for():
    found, kinds = reviewed(THROWN_AWAY, seat=2, by_computer={1})
    assert [decision.by_computer for decision in found.decisions] == [False, True]
    assert (found.accuracy, found.costliest, found.luck) == (100, None, None)
    assert said.PartlyByComputer in kinds
    assert reviewed(THROWN_AWAY, seat=2, by_computer={0})[0].costliest.move == "QS"
    assert said.NothingToGrade in reviewed(THROWN_AWAY, seat=2, by_computer={0, 1})[1]


def test_the_first_findings_stand_when_the_rest_have_come():
    hand = HandToReview(Deal.parse(THROWN_AWAY), 2)
    first, whole = findings(hand, hand.advanced(Analysis()), NAMES), review(hand, hand.analysed(), NAMES)
    assert (first.bids, first.decisions) == (whole.bids, whole.decisions[:1])


def test_a_stored_analysis_is_read_back_whole():
    hand = HandToReview(Deal.parse(THROWN_AWAY), 2)
    analysis = hand.analysed()
    assert ANALYSIS.validate_json(analysis.as_json()) == analysis
