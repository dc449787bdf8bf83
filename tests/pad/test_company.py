"""Who plays: joining, leaving and sitting out."""

from ohhell.pad.commands import PlayAgain
from tests.pad.keeping import ANN, BO, CY, DI, NEWCOMER, Keeping
from tests.support.evening import refused


def test_one_player_joins_at_hand_5_and_another_leaves_at_hand_7():
    pad = Keeping(schedule="12 11 10 9 12 12 12 3")
    pad.play(1, 2, 3, 4)
    earlier = pad.sheet["hands"][:4]
    pad.write("joins", hand=5, name="Eve", after=DI, score=25)
    pad.play(5, 6)
    pad.write("leaves", hand=7, player=BO)
    pad.bids(7, {DI: 3, NEWCOMER: 3, ANN: 3})
    hands = pad.sheet["hands"]
    assert hands[:4] == earlier
    assert [(hand["cards"], hand["order"][-1]) for hand in hands[4:]] == [
        (10, DI),
        (10, NEWCOMER),
        (12, ANN),
        (3, CY),
    ]
    pad.write("deals", hand=7, player=CY)
    assert pad.sheet["hands"][6]["barred_bid"] == 3
    assert pad.totals == [0, 60, 60, 60, 45]
    assert pad.ranks == [4, None, 1, 1, 3]


def test_someone_who_has_left_cannot_be_put_back_into_earlier_hands_by_leaving_again():
    pad = Keeping()
    pad.write("leaves", hand=1, player=BO)
    pad.play(1, 2)
    with refused("bad_entry"):
        pad.write("leaves", hand=3, player=BO)


def test_someone_who_joins_before_hand_1_does_not_move_the_hand_without_trump():
    pad = Keeping(preset="pshaw", full_deck=True)
    pad.write("joins", hand=1, name="Eve", after=DI)
    assert [hand["number"] for hand in pad.sheet["hands"] if hand["trump"] is None] == [13]


def test_players_come_and_go_only_between_hands_and_leave_two_at_least():
    pad = Keeping(names=["Ann", "Bo"])
    with refused("bad_entry"):
        pad.write("leaves", hand=1, player=BO)
    pad.bids(1, {ANN: 1})
    with refused("bad_entry"):
        pad.write("joins", hand=1, name="Eve", after=ANN)


def test_a_leader_who_leaves_just_before_the_end_takes_no_place_and_the_newcomer_plays_next_time():
    pad = Keeping()
    pad.play(1)
    pad.write("adjusts", hand=1, player=BO, points=5)
    pad.write("leaves", hand=2, player=BO)
    pad.write("joins", hand=2, name="Eve", after=DI, score=99)
    pad.write("shortens", hand=1)
    assert (pad.ranks, pad.sheet["winners"]) == ([3, None, 1, 1, None], (2, 3))
    pad.do("keeper", PlayAgain(game=1))
    assert [column["name"] for column in pad.sheet["columns"]] == ["Ann", "Cy", "Di", "Eve"]
    assert pad.sheet["hands"][0]["dealer"] == 3


def test_someone_who_sits_out_keeps_their_column_and_place_and_their_deal_passes_on():
    pad = Keeping(schedule="2 2 2")
    pad.play(1, taker=BO)
    pad.bids(2, {ANN: 2})
    pad.write("sits-out", hand=2, player=ANN)
    second, third = pad.sheet["hands"][1:]
    assert (second["order"], second["sitting_out"], second["bids"]) == ((CY, DI, BO), (ANN,), {})
    assert (third["dealer"], len(third["order"]), pad.ranks) == (CY, 4, [1, 4, 1, 1])
    pad.play(2, taker=BO)
    assert pad.totals == [10, 0, 20, 20]
    assert pad.csv[2][3:7] == [""] * 4
    with refused("bad_entry"):
        pad.write("sits-out", hand=2, player=ANN, out=False)


def test_a_planned_sit_out_stays_with_its_hand_when_another_is_added_before_it():
    pad = Keeping(schedule="1 2 3")
    pad.write("sits-out", hand=1, player=ANN)
    pad.write("sits-out", hand=2, player=BO)
    pad.write("adds-hand", hand=2, cards=9)
    planned = [(hand["cards"], hand["sitting_out"]) for hand in pad.sheet["hands"]]
    assert planned == [(1, (ANN,)), (9, ()), (2, (BO,)), (3, ())]
