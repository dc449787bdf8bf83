"""Doubled hands, streaks and decks with gaps, by example."""

import pytest

from ohhell.rules import BadNotation, BadRules, Deal, Rules
from ohhell.rules.wording import describe, unusual_rules

# Seat 0 makes a bid of 2, seat 1 a bid of 0, and seat 2 misses by one.
HEARTS = "AH KH / 2S 3S / 4S 5S | turnup 2H | bids 2 0 1 | plays AH 2S 4S KH 3S 5S"
STREAKS = "scoring=five streak=5 streak_bonus=10 streak_penalty=7"


@pytest.mark.parametrize(
    ("rest", "points"),
    [
        ("rules scoring=five double=SNL", (7, 5, -1)),
        ("rules scoring=five double=H", (14, 10, -2)),
        ("hand last | rules scoring=five double=L", (14, 10, -2)),
        ("hand last | rules scoring=five double=HL", (14, 10, -2)),
        (f"runs 4 3 -4 | rules {STREAKS}", (17, 5, -8)),
        (f"runs -4 -4 4 | rules {STREAKS}", (7, 5, -1)),
        (f"runs 4 3 -4 | rules {STREAKS} double=H", (24, 10, -9)),
    ],
)
def test_a_hand_counts_twice_at_most_and_a_streak_once(rest, points):
    deal = Deal.parse(f"{HEARTS} | {rest}")
    assert deal.points == points
    assert points == tuple(deal.view(seat).scores[deal.bids[seat]][deal.taken[seat]] for seat in range(3))


def test_a_run_starts_again_after_a_streak_and_is_untouched_by_a_one_card_hand():
    rules = Rules.parse(STREAKS)
    assert [rules.earned(1, 1, 2, run=run).run for run in (-3, 3, 4)] == [1, 4, 0]
    assert (rules.earned(1, 1, 1, run=4), rules.earned(1, 0, 1, run=4)) == ((6, 0, 4), (-1, 0, 4))


def test_doubled_hands_have_one_spelling():
    assert str(Rules(double="l, h s h")) == "double=SHL"


@pytest.mark.parametrize(
    "rule", ["double=X", "streak=1", "streak=101", "streak_penalty=-5", "streak_bonus=1001"]
)
def test_what_cannot_be_meant_is_refused(rule):
    with pytest.raises(BadRules):
        Rules.parse(rule)


@pytest.mark.parametrize("part", ["runs 1 1", "runs 5 0 0", "runs - 0 0", "hand first"])
def test_notation_refuses_a_place_in_the_game_that_cannot_be(part):
    with pytest.raises(BadNotation):
        Deal.parse(f"{HEARTS} | {part} | rules {STREAKS}")


def test_they_are_said_within_the_six_sentences():
    said = describe(Rules.parse(f"{STREAKS} double=SHNL deck=40"), players=4)
    assert len(said) == 6
    assert str(said["hands"]).endswith("The deck has 40 cards, with no 8s, 9s or 10s.")
    assert str(said["scoring"]).endswith(
        "Points won or lost count double in the last hand, with spades and hearts as trump "
        "and with no trump. Every 5 bids made in a row add 10. Every 5 bids missed in a row cost 7. "
        "One-card hands neither count in a streak nor break it. A streak’s points are never doubled."
    )


def test_the_coach_names_only_what_is_at_stake_for_this_seat():
    deal = Deal.parse(f"{HEARTS} | runs 4 3 -4 | rules double=H streak=5 streak_bonus=10 streak_penalty=7")
    assert [str(unusual_rules(deal.view(seat))) for seat in range(3)] == [
        "This hand counts double. Making this bid completes a streak, which adds 10.",
        "This hand counts double.",
        "This hand counts double. Missing this bid completes a streak, which costs 7.",
    ]
