"""Which hands are played: their sizes, changes to them, and the next game."""

from ohhell.pad.commands import PlayAgain
from ohhell.pad.record import paper_of
from tests.pad.keeping import ANN, BO, CY, DI, Keeping
from tests.support.evening import refused


def test_seventeen_tricks_and_then_a_second_game_from_hand_1():
    pad = Keeping(names=["Ann", "Bo", "Cy"], schedule="17")
    pad.bids(1, {ANN: 17, BO: 0, CY: 1})
    pad.result(1, {ANN: 17, BO: 0})
    assert (pad.totals, pad.sheet["winners"]) == ([27, 10, 0], (0,))
    pad.do("keeper", PlayAgain(game=1))
    assert (pad.sheet["game"], pad.totals, pad.sheet["lines"]) == (2, [0, 0, 0], ())
    assert pad.sheet["hands"][0]["order"] == (BO, CY, ANN)


def test_a_typed_list_of_hands_shrinks_to_fit_a_second_game_with_more_players():
    pad = Keeping(schedule="2 12")
    pad.write("joins", hand=1, name="Eve", after=ANN)
    pad.play(1, 2)
    pad.do("keeper", PlayAgain(game=1))
    assert pad.sizes == [2, 10]


def test_a_game_can_be_shortened_but_not_past_a_hand_that_was_played():
    pad = Keeping()
    pad.play(1, 2)
    with refused("bad_entry"):
        pad.write("shortens", hand=1)
    pad.write("shortens", hand=2)
    assert pad.sheet["winners"] == (1, 2, 3)


def test_twelve_can_play_hands_of_26_and_are_told_how_many_decks_that_takes():
    pad = Keeping(names="ABCDEFGHIJKL", schedule="4 5 26")
    assert [hand["decks"] for hand in pad.sheet["hands"]] == [1, 2, 6]
    pad.play(1, 2, 3)
    with refused("bad_entry"):
        Keeping(names="ABCDEFGHIJKL").write("joins", hand=1, name="Thirteen", after=ANN)


def test_a_game_planned_for_two_decks_does_not_shrink_for_a_newcomer():
    pad = Keeping(schedule="12 15")
    pad.write("joins", hand=1, name="Eve", after=ANN)
    assert pad.sizes == [12, 15]


def test_a_hand_still_to_come_can_be_added_or_resized_but_not_one_that_is_played():
    pad = Keeping(schedule="3 2")
    pad.play(1)
    pad.write("adds-hand", hand=2, cards=20)
    pad.write("resizes", hand=3, cards=1)
    assert pad.sizes == [3, 20, 1]
    pad.bids(2, {ANN: 9})
    for what, hand, cards in ("resizes", 1, 4), ("resizes", 2, 8), ("adds-hand", 2, 5), ("adds-hand", 5, 5):
        with refused("bad_entry"):
            pad.write(what, hand=hand, cards=cards)
    pad.play(2, 3)
    pad.write("adds-hand", hand=4, cards=2)
    assert (pad.sizes, pad.sheet["winners"]) == ([3, 20, 1, 2], ())


def test_a_hand_without_trump_that_shrank_for_a_newcomer_has_none_when_its_game_is_reopened():
    pad = Keeping(schedule="13")
    pad.write("joins", hand=1, name="Eve", after=DI)
    pad.play(1)
    [reopened] = paper_of(pad.room.record).hands
    assert (reopened.cards, reopened.trump) == (10, None)
