"""What counts as a habit. The estimates are made up, not Sharp's."""

from random import Random

import pytest

from ohhell.coach.analysis import HandToReview
from ohhell.coach.diagnosis import FEWEST_HANDS, MOST_HANDS, SOUND_RATE, habits_shown
from ohhell.coach.estimates import Estimate
from ohhell.coach.grades import HandGrade, graded
from ohhell.coach.habits import HABITS
from ohhell.coach.judgement import Judgement
from ohhell.rules import Deal


def estimates(chances, error=0):
    return tuple(Estimate(move, chance, 10 * chance, error) for move, chance in chances.items())


def judged(notation, chances, error=0):
    deal = Deal.parse(notation)
    assert set(chances) == set(deal.legal)
    return Judgement(deal.view(deal.to_move), estimates(chances, error))


def hands(count, could=(), showed=()):
    return [HandGrade(80, 80, 80, (*could, *showed), tuple(showed))] * count


def named(grades):
    return [habit.id for habit in habits_shown(grades)]


@pytest.mark.parametrize(
    ("notation", "chances", "traps"),
    [
        (
            "3H KS / 4C 5C | turnup 9H",
            {0: 0.8, 1: 0.3, 2: 0},
            dict.fromkeys(["overbidding", "small-trumps", "pictures"], (1, 2)),
        ),
        (
            "AH 2S / 4C 5C | turnup 9H",
            {0: 0, 1: 0.8, 2: 0.1},
            {"overbidding": (2,), "underbidding": (0,), "big-trumps": (0,)},
        ),
        (
            "9S 2C 3C / KS 8S 2S | bids 2 0 | plays 9S",
            {"8S": 0.9, "2S": 0.5, "KS": 0},
            {"winning-unwanted": ("KS",), "ducking-low": ("2S",)},
        ),
        ("9S 2C / KS 2S | bids 0 1 | plays 9S", {"KS": 0.9, "2S": 0.1}, {"letting-go": ("2S",)}),
        ("KS 2C / 3S 4C | bids 0 1", {"2C": 0.9, "KS": 0.1}, {"leading-high": ("KS",)}),
        ("KS 2C / 3S 4C | bids 0 1", {"2C": 0.9, "KS": 0.89}, {}),
    ],
)
def test_a_habit_shows_only_in_its_own_kind_of_clearly_worse_move(notation, chances, traps):
    judgement = judged(notation, chances)
    assert {
        name: tuple(found) for name, habit in HABITS.items() if (found := habit.traps(judgement))
    } == traps


def test_a_grade_keeps_bidding_apart_from_play_and_leaves_out_a_computers_moves():
    deal = Deal.parse("KS 2C / 3S 4C | bids 0 1 | plays KS 3S 2C 4C")
    numbers = [estimates({0: 0.5, 1: 1, 2: 0}), estimates({"2C": 1, "KS": 0.8})]
    grade, faults = graded(HandToReview(deal, 0), numbers)
    assert (grade.accuracy, grade.bidding, grade.play) == (44, 55, 80)
    assert grade.showed == ("underbidding", "leading-high")
    assert [fault.trick for fault in faults] == [0, 1]

    grade, faults = graded(HandToReview(deal, 0, by_computer=frozenset({0})), numbers)
    assert (grade.accuracy, grade.bidding, grade.could_show, len(faults)) == (80, None, ("leading-high",), 1)


def test_a_habit_is_told_with_its_count():
    (habit,) = habits_shown(hands(11, showed=["ducking-low"]) + hands(8, could=["ducking-low"]) + hands(9))
    assert (habit.id, habit.times, habit.hands) == ("ducking-low", 11, 19)
    assert "in 11 of the 19 hands" in str(habit.evidence)


def test_too_few_hands_and_long_cured_habits_show_nothing():
    assert named(hands(FEWEST_HANDS - 1, showed=["ducking-low"])) == []
    assert named(hands(MOST_HANDS, could=["ducking-low"]) + hands(400, showed=["ducking-low"])) == []


def test_the_narrower_habit_is_told_only_if_it_is_where_the_trouble_lies():
    with_trumps = hands(20, showed=["overbidding", "small-trumps"])
    assert named(with_trumps + hands(20, could=["overbidding"])) == ["small-trumps"]
    assert named(with_trumps + hands(20, showed=["overbidding"])) == ["overbidding"]


def test_a_wild_bidder_is_not_told_that_they_lean_one_way():
    assert (
        named(hands(22, ["underbidding"], ["overbidding"]) + hands(20, ["overbidding"], ["underbidding"]))
        == []
    )


def test_erring_at_the_very_limit_of_a_sound_player_is_seldom_called_a_habit():
    rng = Random(1)

    def person():
        shown = (tuple(name for name in HABITS if rng.random() < SOUND_RATE) for _ in range(60))
        return [HandGrade(80, 80, 80, tuple(HABITS), showed) for showed in shown]

    assert sum(bool(named(person())) for _ in range(400)) <= 20
