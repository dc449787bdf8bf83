"""Taking a move back against the computer, and the cut for the first deal."""

from dataclasses import asdict
from functools import partial
from random import Random

import pytest
from hypothesis import given, settings

from ohhell.rooms.events import HandTakenBack
from ohhell.rooms.people import Person
from ohhell.rooms.room import HOUR
from ohhell.rules import RANKS, Deal
from ohhell.table.opening import NewTable, open_one_hand, open_table
from ohhell.table.play import MakeMove, NoteHint, TakeBack
from tests.support.evening import Evening, refused
from tests.support.strategies import seeds, tables

SAM = Person("Sam", "Sam")


def solo(rng=None, **wanted):
    evening = Evening(
        "Sam", partial(open_table, NewTable(**{"rules": {"schedule": "4 3"}, **wanted}), SAM), rng
    )
    evening.connected = frozenset(["Sam"])
    return evening


def choose(evening):
    """Make Sam's next move, and return the view in which he chose it."""
    evening.play_to_turn_of("Sam")
    view = evening.view("Sam")
    evening.do("Sam", MakeMove(turn=view["turn"], move=view["legal"][0]))
    return view


def test_each_take_back_leads_to_the_choice_before_and_the_turn_still_rises():
    evening = solo()
    for chosen_at in reversed([choose(evening) for _ in range(3)]):
        evening.wait(0.8)
        turn = evening.room.turn
        evening.do("Sam", TakeBack(turn=turn))
        view = evening.view("Sam")
        assert view["turn"] == turn + 1
        assert all(view[same] == chosen_at[same] for same in ("hand", "bids", "plays", "legal"))
    assert not evening.view("Sam")["can_take_back"]
    with refused("not_now"):
        evening.do("Sam", TakeBack(turn=evening.room.turn))


def test_a_repeated_take_back_takes_back_one_move_and_a_late_one_none():
    evening = solo()
    choose(evening)
    choose(evening)
    take_back = TakeBack(turn=evening.room.turn)
    evening.do("Sam", take_back)
    assert evening.do("Sam", take_back) is None
    late = TakeBack(turn=evening.room.turn)
    choose(evening)
    with refused("stale_turn"):
        evening.do("Sam", late)


@pytest.mark.parametrize("helping", [TakeBack, NoteHint])
def test_a_take_back_or_a_hint_marks_that_hand_alone_as_helped(helping):
    evening = solo()
    choose(evening)
    evening.do("Sam", helping(turn=evening.room.turn))
    evening.play_to("over")
    assert [hand.helped for hand in evening.hands] == [True, False]


def test_nothing_is_taken_back_in_the_daily_or_among_friends():
    daily = Evening("Sam", partial(open_one_hand, "daily", Deal.shuffle(4, 7, rng=Random(1)), 0, "easy", SAM))
    daily.connected = frozenset(["Sam"])
    friends = Evening.game("Sam")
    for evening in daily, friends:
        choose(evening)
        assert not evening.view("Sam")["can_take_back"]
        with refused("not_now"):
            evening.do("Sam", TakeBack(turn=evening.room.turn))


@pytest.mark.parametrize("phase", ["scored", "over"])
def test_the_last_choice_of_a_hand_can_be_taken_back_long_after_it_is_scored(phase):
    evening = solo()
    evening.play_until(lambda table: table.game.number == {"scored": 1, "over": 2}[phase])
    while len((chosen_at := choose(evening))["hand"]) > 2:
        before = evening.records[1], evening.participants[1]
    evening.wait(HOUR)
    assert (evening.view("Sam")["phase"], evening.view("Sam")["can_take_back"]) == (phase, True)
    taken = evening.do("Sam", TakeBack(turn=evening.room.turn))
    view = evening.view("Sam")
    assert all(view[same] == chosen_at[same] for same in ("phase", "hand", "legal", "totals", "seats"))
    assert HandTakenBack(view["hand_number"]) in taken.events
    assert (evening.records[1], evening.participants[1]) == before


@given(tables(largest=3), seeds)
@settings(max_examples=25)
def test_the_first_dealer_is_whoever_cut_highest(table, rng):
    rules, seats = table
    view = solo(rng, seats=seats, rules=asdict(rules)).view("Sam")
    *others, highest = sorted((RANKS.index(card["rank"]), seat) for seat, card in enumerate(view["cut"]))
    assert (highest[1], highest[0] > others[-1][0], len(view["cut"])) == (view["dealer"], True, seats)
