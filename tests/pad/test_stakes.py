"""Doubled hands, streaks, wagers and hands that are scored anyway."""

import pytest

from ohhell.pad.record import paper_of, record_of
from ohhell.rooms.refusal import Refused
from tests.pad.keeping import ANN, BO, CY, DI, Keeping


def test_a_wager_doubles_a_doubled_hand_but_no_streak_or_adjustment():
    pad = Keeping(schedule="2 2", scoring="penalty", double="L", streak=2, streak_bonus=5, streak_penalty=3)
    for player in ANN, BO:
        pad.write("wagers", hand=2, player=player)
    pad.write("adjusts", hand=2, player=BO, points=1)
    pad.play(1, 2)
    assert pad.totals == [-2 - 8 - 3, 10 + 40 + 5 + 1, 35, 35]
    assert pad.csv[2][-1] == (
        "Double points, Ann ×2 (wager), Ann -3 (streak), Bo ×2 (wager), Bo +5 (streak), Bo +1, "
        "Cy +5 (streak), Di +5 (streak)"
    )
    reopened = paper_of(pad.room.record)
    assert reopened.marks[2].wagers == (ANN, BO)
    assert record_of(reopened) == pad.room.record


def test_a_correction_moves_later_streaks_and_sitting_out_breaks_none():
    pad = Keeping(schedule="2 2 2", streak=2, streak_bonus=5)
    pad.write("sits-out", hand=2, player=DI)
    pad.play(1, 2, 3)

    def streaks():
        return [[cell and cell.streak for cell in line.cells] for line in pad.room.record.lines[1:]]

    assert streaks() == [[0, 5, 5, None], [0, 0, 0, 5]]
    pad.result(1, {ANN: 0, BO: 2, CY: 0, DI: 0})
    assert streaks() == [[0, 0, 5, None], [0, 5, 0, 5]]


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        ({}, [False, False, False]),
        ({"double": "NL"}, [False, False, False]),
        ({"double": "SHDC"}, [False, False, False]),
        ({"double": "H", "trump": "SH"}, [False, False, False]),
        ({"double": "H"}, [True, False, True]),
        ({"double": "HL"}, [True, False, False]),
    ],
)
def test_a_turned_suit_is_asked_for_only_where_it_changes_the_points(rules, asked):
    assert [hand["needs_suit"] for hand in Keeping(schedule="2 13 2", **rules).sheet["hands"]] == asked


def test_a_hand_waits_for_the_suit_that_may_double_it():
    pad = Keeping(schedule="1 13", double="H")
    pad.bids(1, dict.fromkeys(range(4), 0))
    assert "suit that was turned up" in pad.result(1, {BO: 0, CY: 0, DI: 0})["problem"]
    pad.write("turns", hand=1, suit="H")
    assert pad.totals == [0, 20, 20, 20]
    with pytest.raises(Refused, match="No card is turned up in hand 2"):
        pad.write("turns", hand=2, suit="H")


def test_a_hand_keeps_the_points_that_it_was_played_for_when_the_end_moves():
    pad = Keeping(schedule="2 2 2 2", double="L")

    def doubled():
        return [hand["doubled"] for hand in pad.sheet["hands"]]

    pad.play(1)
    pad.write("shortens", hand=1)
    assert doubled() == [False]
    pad.write("shortens", hand=2)
    assert doubled() == [False, True]
    pad.play(2)
    pad.write("adds-hand", hand=3, cards=1)
    assert doubled() == [False, True, True]


def test_a_game_with_an_impossible_hand_has_a_winner_once_the_keeper_insists():
    pad = Keeping(schedule="2", scoring="penalty")
    pad.bids(1, {ANN: 2, BO: 1, CY: 0, DI: 0})
    took = [{"player": key, "taken": taken} for key, taken in enumerate((2, 1, 0, 1))]
    pad.write("result", hand=1, took=took)
    assert not pad.sheet["winners"]
    pad.write("result", hand=1, took=took[:3], anyway=True)
    assert "needs the tricks taken" in pad.sheet["hands"][0]["problem"]
    pad.write("result", hand=1, took=took, anyway=True)
    assert (pad.totals, pad.sheet["winners"]) == ([12, 11, 10, -1], (ANN,))
    assert pad.csv[1][-1] == "Scored although the tricks do not add up"
