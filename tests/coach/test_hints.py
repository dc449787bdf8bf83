from dataclasses import replace

import pytest

from ohhell.bots import sharp
from ohhell.coach.estimates import SEED, Estimate, estimate
from ohhell.coach.facts import aims, bids, comparisons, ducking, forced, one_card, winning
from ohhell.coach.facts.fact import told
from ohhell.coach.hints import hint, reasons
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal
from tests.bots.situations import view_of
from tests.coach.hands import NAMES

OVER_THE_BID = "AC 2D AS / 3C 3D 6S / 2C 4D 7S | bids 0 0 0 | plays AC 3C 2C"
CLEAR_CHOICE = "9C 2D / 4C QC / 2C 3D | trump H | bids 1 0 0 | plays 9C"


def judged(line):
    view = view_of(line)
    return Judgement(view, estimate(view))


def kinds(judgement, chosen=None):
    return [type(fact) for fact in reasons(judgement, chosen)]


def favouring(line, move):
    """The judgement of a position, were this move by far the best."""
    view = view_of(line)
    return Judgement(
        view, tuple(Estimate(each, 0.9 * (each == move), 9 * (each == move)) for each in view.legal)
    )


def test_a_player_on_their_bid_is_told_to_duck():
    advice = hint(view_of("JS 2C / 4S QS / 3S 2D | turnup 9H | bids 1 0 0 | plays JS"), NAMES)
    assert advice.move == "4S"
    assert str(advice.reason) == "You want no tricks. The 4 of spades is sure to lose to Ada’s jack."


def test_a_certain_bid_is_called_certain():
    advice = hint(view_of("AH KH / 2C 3C / 2D 3D | turnup 9H"), NAMES)
    assert (advice.move, advice.chance) == (2, 1)
    assert str(advice.reason) == "The ace and king of trumps cannot be beaten: that is 2 sure tricks."


@pytest.mark.parametrize(
    ("line", "move", "kind"),
    [
        ("2C / 3C / 4C | turnup 9H | bids 0 0", 0, forced.OnlyBid),
        ("AC / KH / 4C", 1, one_card.Unbeatable),
        ("AC / KH / 4C | rules first_lead=dealer", 0, one_card.NeedsItsSuitLed),
        ("KH / 2C / 4C | turnup AH", 1, one_card.Unbeatable),
        ("5C 2D / 4H 3D / 2C 3C | turnup 9H | bids 0 1 0 | plays 5C", "4H", winning.Trumps),
        ("5C 2D / 4H 3D | trump H | bids 0 0 | plays 5C | rules play=must-trump", "4H", forced.OnlyTrump),
        ("5C 2H / 4H 3D | trump H | bids 0 0 | rules play=break-trump", "5C", forced.OnlyPlainCard),
        ("7C AD / 8C 9D | trump H | bids 0 0 | rules deck=32", "7C", ducking.NothingGoesUnder),
    ],
)
def test_the_reason_follows_the_house_rules(line, move, kind):
    assert kinds(favouring(line, move))[-1] is kind


def test_a_reason_tells_the_advised_card_from_the_one_that_was_played():
    line = "AC 2D 3D / 4C TC KC / 2C 4D 5D | trump H | bids 1 0 0 | plays AC"
    assert kinds(favouring(line, "KC"), chosen="4C")[-1] is ducking.HighestUnder
    assert reasons(favouring(line, "TC"), chosen="4C")[-1] == ducking.KeepsALowCard("TC", kept="4C")


def test_a_reason_for_a_bid_says_what_is_wrong_with_the_one_that_was_made():
    judgement = favouring("AH 7C 3D / 2C 3C 4C / 2D 4D 5D | turnup 9H", 1)
    assert reasons(judgement, chosen=2) == (bids.SureTricks(("AH",)), bids.TooHopeful(2, "7C", "H"))
    assert reasons(judgement, chosen=0) == (bids.SureTricks(("AH",)), bids.TooModest(0, "AH", "H"))


def test_a_blind_card_is_read_from_the_bids_of_those_who_can_see_it():
    # Each of the others sees only low cards besides ours, and still does not expect to win.
    judgement = judged("3C / 2D / AH | turnup 9H | bids 0 0 | rules blind=yes hook=no first_lead=left")
    assert reasons(judgement) == (one_card.BidsTellYourCard((0, 1), wins=True),)


def test_a_blind_card_is_not_told_to_beat_the_ace_of_trumps():
    judgement = judged("2C / AH / 4C | turnup 9H | rules blind=yes")
    assert told(reasons(judgement), NAMES).text == "Whatever your card is, it loses to one that you can see."


@pytest.mark.parametrize(
    ("scoring", "move", "aim"),
    [
        ("scoring=penalty", "2D", aims.TakeFewer),
        ("scoring=tricks", "AS", aims.TakeMore),
        ("missed=-3*taken", "2D", aims.TakeFewer),
    ],
)
def test_after_a_miss_the_aim_is_the_one_that_the_card_serves(scoring, move, aim):
    line = f"{OVER_THE_BID} | rules {scoring}"
    view = view_of(line)
    estimates = tuple(Estimate(card, 0, card == move) for card in view.legal)
    assert kinds(Judgement(view, estimates))[0] is aim
    estimates = tuple(Estimate(card, 0, card != move) for card in view.legal)
    assert kinds(Judgement(view, estimates)) == [aims.Missed, comparisons.MorePoints]


def test_a_bid_that_can_still_be_made_is_not_thrown_away_in_silence():
    line = "2S 3S 4S / 8C 9C QH / 5S 6D 7D | trump C | bids 0 3 1 | plays 2S | rules scoring=tricks"
    assert judged(line).advised.move in ("8C", "9C")

    kept = [Estimate(card, 0.1, 2.5) for card in ("8C", "9C")]
    judgement = Judgement(view_of(line), (*kept, Estimate("QH", 0, 3.5)))
    assert reasons(judgement) == (comparisons.ScoresMore("QH", "8C", gives_up_the_bid=True),)


def test_of_two_bids_that_score_about_the_same_the_likelier_is_advised():
    estimates = Estimate(0, 0.6, 6), Estimate(1, 0.55, 7.4), Estimate(2, 0.4, 7.5)
    assert Judgement(view_of("AH QC / 2C 3C / 2D 3D | turnup 9H"), estimates).advised.move == 1


@pytest.mark.parametrize(
    ("chance", "points", "rivals_chance", "gains", "advised", "kind"),
    [
        (0.5, 6.0, 0.8, 0.0, "4C", ducking.StaysUnder),
        (0.5, 5.0, 0.6, 1.0, "4C", ducking.StaysUnder),
        (0.5, 7.5, 0.8, 0.0, "QC", comparisons.ScoresMore),
        (0.5, 5.0, 0.1, 3.0, "QC", comparisons.SpoilsAtARisk),
    ],
)
def test_some_of_the_chance_is_given_up_only_for_a_clear_gain_which_is_named(
    chance, points, rivals_chance, gains, advised, kind
):
    safe = Estimate("4C", 0.6, 6.0, behind=gains, made=(0.8, 0.6, 0.5))
    bold = Estimate("QC", chance, points, made=(rivals_chance, chance, 0.5))
    judgement = Judgement(view_of(CLEAR_CHOICE), (bold, safe))
    assert (judgement.advised.move, kinds(judgement)[-1]) == (advised, kind)
    assert judgement.cost(safe) == 0 or points > safe.points


def test_a_hand_played_again_gets_the_hints_that_its_review_gave():
    deal = Deal.parse("5C 2D JH QS / TC KC 9H 8S / 2C 6D 9S KS | turnup 7H")
    again = replace(deal, rules=replace(deal.rules, schedule="4"))
    assert hint(again.view(0), NAMES) == hint(deal.view(0), NAMES)


@pytest.mark.parametrize(
    ("line", "level", "rises"),
    [
        ("KC 5D 9H / 2C 3C 4C | turnup 7H", "easy", True),
        ("KC 5D 9H / 2C 3C 4C | turnup 7H", None, False),
        ("KC / 2C | turnup 7H", "easy", False),
    ],
)
def test_choices_still_to_come_raise_the_chance_only_against_known_habits(line, level, rises):
    view, levels = view_of(line), [None, level]
    played_out = sharp.evaluate(view, SEED, 64, levels=levels)[0]
    stated = estimate(view, levels, 64)[0]
    assert (stated.chance > played_out.chance + 0.001, stated.points > played_out.points + 0.01) == (
        rises,
        rises,
    )


@pytest.mark.parametrize(("chance", "is_said"), [(0.506, False), (0.504, True)])
def test_a_bid_is_said_to_be_made_more_often_only_if_its_bar_shows_it(chance, is_said):
    view = view_of("AH KH 2C / 3C 4C 5C / 2D 3D 4D | turnup 9H")
    judgement = Judgement(view, (Estimate(1, 0.514, 5.6), Estimate(2, chance, 6.1)))
    assert judgement.advised.move == 2
    assert isinstance(comparisons.defence(judgement, judgement.advised), comparisons.ScoresMore) == is_said
