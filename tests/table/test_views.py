"""What browsers are sent, under any house rules."""

from dataclasses import asdict, replace

from hypothesis import given, settings
from pydantic import TypeAdapter

from ohhell.rooms.command import Watch
from ohhell.rules import DECK
from ohhell.storage.rooms import STATE
from ohhell.table.play import MakeMove
from ohhell.table.view_fields import TableView
from tests.support.evening import Evening, refused
from tests.support.strategies import house_rules, reshuffled, seeds, table_sizes

DOCUMENTED = TypeAdapter(TableView)


@given(house_rules(largest=3), table_sizes, seeds)
@settings(max_examples=40)
def test_no_view_depends_on_what_its_player_may_not_know(rules, seats, rng):
    evening = Evening.game("Mum", "Sam", seats=seats, rules=asdict(rules), rng=rng)
    evening.do("TV", Watch())

    def check(table):
        player, game = rng.choice(["Mum", "Sam", "TV"]), table.game
        seat = table.seating.seated.get(player)
        deal = reshuffled(game.deal, game.seats.index(seat) if seat in game.seats else None, rng)
        other = replace(table, play=replace(table.play, game=replace(game, deal=deal)), seed=0)
        assert {**other.shared_view(evening.context(None)), **other.own_view(player)} == evening.view(player)
        return table.phase == "over"

    evening.play_until(check)
    assert STATE.validate_json(STATE.dump_json(evening.room)) == evening.room
    assert DOCUMENTED.validate_python(evening.view("Mum")).keys() == evening.view("Mum").keys()


def test_a_move_out_of_turn_is_refused():
    evening = Evening.game("Mum", "Sam")
    evening.play_to_turn_of("Sam")
    with refused("out_of_turn"):
        evening.do("Mum", MakeMove(turn=evening.room.turn, move=0))


def test_guessing_cannot_find_out_a_blind_card():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3, rules={"schedule": "1", "blind": True})
    evening.play_to("playing")
    leader = evening.room.seats[evening.room.play.waiting_for[0]].person
    for card in DECK:
        with refused("out_of_turn"):
            evening.do(leader, MakeMove(turn=evening.room.turn, move=card))


def test_bids_made_at_once_raise_the_turn_once_when_they_are_shown():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3, rules={"bidding": "at-once"})
    for player in "Jo", "Mum":
        evening.do(player, MakeMove(turn=0, move=2))
    view = evening.view("Sam")
    assert (view["turn"], view["to_move"], view["bids"], view["has_bid"]) == (
        0,
        None,
        (None,) * 3,
        [True, False, True],
    )
    with refused("out_of_turn"):
        evening.do("Jo", MakeMove(turn=0, move=1))
    evening.do("Sam", MakeMove(turn=0, move=3))
    assert (evening.view("Sam")["turn"], evening.view("Sam")["bids"]) == (1, (2, 3, 2))


def test_the_hook_and_the_suit_to_follow_come_with_their_reasons():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3, rules={"schedule": "17"})
    for _ in range(2):
        evening.do(
            evening.room.seats[evening.room.play.waiting_for[0]].person,
            MakeMove(turn=evening.room.turn, move=5),
        )
    assert evening.view("Mum")["barred_bid"] == 7
    evening.play_until(lambda table: len(table.game.deal.plays) == 1)
    views = [evening.view(seat.person) for seat in evening.room.seats]
    assert [bool(view["why_not"]) for view in views] == [view["seat"] == view["to_move"] for view in views]
