"""What the coach's words must say beside a choice, so that they are not taken amiss."""

from dataclasses import replace

import pytest

from ohhell.coach import summary as said
from ohhell.coach.decisions import decision
from ohhell.coach.estimates import Estimate
from ohhell.coach.hints import advice
from ohhell.coach.judgement import Judgement
from ohhell.rules.message import say
from tests.bots.situations import view_of
from tests.coach.hands import NAMES
from tests.coach.test_hints import favouring

TO_BID = "7C AD / 8C 9D / TC JD | turnup 9H"
TO_PLAY = f"{TO_BID} | bids 0 0 0"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (TO_BID, None),
        (f"{TO_BID} | rules preset=short blind=yes playoff=yes", None),
        (f"{TO_PLAY} | rules hook=no", None),
        (f"{TO_BID} | rules hook=no", "The bids may add up to anything."),
        (f"{TO_BID} | rules hook=no bidding=at-once", "Everyone bids at once, in secret."),
        (f"{TO_PLAY} | rules deck=32", "The deck has only the top 32 cards."),
        (f"{TO_PLAY} | rules play=must-trump", "you must play a trump if you have one."),
        (f"{TO_PLAY} | rules scoring=penalty", "A miss costs 1 for each trick over or under."),
        ("7C / 8C / TC | turnup 9H | rules blind=yes", "In one-card hands you see every card but your own."),
    ],
)
def test_a_position_says_the_house_rules_that_bear_on_it(line, told):
    move = view_of(line).legal[0]
    rules = decision(favouring(line, move), move, NAMES, by_computer=False).position.house_rules
    assert str(rules).endswith(told) if told else rules is None


def test_a_queen_is_not_called_the_lowest_card_of_a_hand_with_a_two():
    line = "AC 3D 4D / QC KC 2D / 2C 5D 6D | trump H | bids 1 1 0 | plays AC"
    assert str(advice(favouring(line, "QC"), NAMES).reason).endswith(
        "weakest card that you may play, the queen."
    )


@pytest.mark.parametrize(
    ("chance", "ending"),
    [(0.51, "the bids lower your chance."), (0.74, "would lose this trick."), (0.82, "raise your chance.")],
)
def test_a_blind_hint_says_when_the_bids_move_its_chance(chance, ending):
    view = view_of("AC / 2D / 3S | turnup 9H | bids 1 0 | rules blind=yes hook=no")
    estimates = Estimate(0, chance, 10 * chance), Estimate(1, 0.2, 2.2)
    assert str(advice(Judgement(view, estimates), NAMES).reason).endswith(ending)


def test_a_fair_risk_is_praised_only_in_a_hand_without_a_mistake():
    good_bid, bad_bid = (decision(favouring(TO_BID, 0), bid, NAMES, by_computer=False) for bid in (0, 2))
    card = decision(favouring(TO_PLAY, "7C"), "7C", NAMES, by_computer=False)
    risk = replace(card, chance=0.5, defence=say("There is little between your choices here."))
    assert said.Defended(risk) in said.summary([good_bid, risk], made=False)
    assert said.Defended(risk) not in said.summary([bad_bid, risk], made=False)
