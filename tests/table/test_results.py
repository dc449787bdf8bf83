"""Whose a result is, and that it stands."""

from itertools import count
from random import Random

import pytest

from ohhell.rooms.command import Forget, Merge, Rename
from ohhell.rooms.names import COMPUTER_NAMES
from ohhell.rooms.people import Recognition
from ohhell.table.guests import Leave, Mind
from ohhell.table.play import EndGame, Rematch
from tests.support.evening import Evening, happened

THREE_HANDS = {"schedule": "2 2 2"}


def won_by(seat, story, rules=THREE_HANDS):
    """The first evening, of those that the story can lead to, that this seat wins alone."""
    for seed in count():
        evening = Evening.game("Mum", "Sam", seats=3, rules=rules, rng=Random(seed))
        story(evening)
        if evening.room.play.winners == (seat,):
            return evening


def to_the_end(evening):
    evening.play_to("over")


def to_hand(number):
    return lambda table: table.game.number == number


def test_a_newcomer_at_final_scores_is_crowned_nowhere_and_plays_the_next_game():
    evening = won_by(2, to_the_end)
    result = evening.view("Mum")["names"], evening.records[1]
    evening.give("Jo", 2, "Jo")
    view = evening.view("Jo")
    assert (view["names"], evening.records[1]) == result
    assert (view["seat"], view["asked_for"], view["seats"][2]["heir"]) == (None, 2, "Jo")
    evening.do("Mum", Rematch(game=1))
    assert (evening.view("Jo")["seat"], evening.view("Jo")["seats"][2]["wins"]) == (2, 0)


def test_a_newcomer_at_final_scores_who_changes_their_name_has_it_in_the_next_game():
    evening = Evening.game("Mum", "Sam", seats=3)
    evening.play_to("over")
    evening.give("Jo", 2, "Jo")
    evening.do(None, Rename(person="Jo", name="Joanna"))
    evening.do("Mum", Rematch(game=1))
    assert evening.view("Jo")["names"] == ["Mum", "Sam", "Joanna"]


def test_a_seat_given_during_the_last_hand_leaves_its_player_the_game():
    def story(evening):
        evening.play_until(to_hand(3))
        evening.drop("Sam")
        evening.give("Jo", 1, "Jo")
        evening.play_to("over")

    evening = won_by(1, story)
    assert evening.view("Mum")["names"][1] == "Sam"
    assert (set(evening.participants[1]), evening.participants[1]["Sam"].won) == ({"Mum", "Sam"}, True)


def test_each_keeps_the_hands_that_they_played_and_the_win_is_whoever_played_most():
    def story(evening):
        evening.play_until(lambda table: table.phase == "scored" and table.game.number == 2)
        evening.drop("Sam")
        evening.give("Jo", 1, "Jo")
        evening.play_to("over")

    evening = won_by(1, story)
    sam, jo = (evening.participants[1][name] for name in ("Sam", "Jo"))
    assert [(part.hands, part.won, part.seated) for part in (sam, jo)] == [(2, True, False), (1, False, True)]
    assert [player.person for hand in evening.hands for player in hand.players[1:]] == ["Sam", "Sam", "Jo"]
    view = evening.view("Jo")
    assert view["names"][1] == evening.records[1].names[1] == evening.view(None)["names"][1] == "Sam"
    assert (view["seat"], view["asked_for"], view["played_hand"], view["seats"][1]["wins"]) == (
        None,
        1,
        True,
        0,
    )
    shares = evening.records[1].standings[1].shares
    assert [(share.player, share.hands) for share in shares] == [("Sam", (1, 2)), ("Jo", (3,))]
    evening.do("Mum", Rematch(game=1))
    assert (evening.view("Jo")["seat"], evening.view("Jo")["names"][1]) == (1, "Jo")


def test_a_latecomer_who_played_most_has_the_win():
    def story(evening):
        evening.play_to("scored")
        evening.give("Jo", 2, "Jo")
        evening.play_to("over")

    evening = won_by(2, story)
    view = evening.view("Jo")
    assert (view["seat"], view["names"][2], view["seats"][2]["wins"]) == (2, "Jo", 1)
    assert evening.participants[1]["Jo"].won


def test_a_computer_that_finishes_someones_game_does_not_get_their_win():
    def story(evening):
        evening.play_until(to_hand(3))
        evening.do("Sam", Leave())
        evening.play_to("over")

    evening = won_by(1, story)
    view = evening.view("Mum")
    assert (view["names"][1], view["seats"][1]["who"], view["seats"][1]["wins"]) == ("Sam", "left", 0)
    assert (evening.participants[1]["Sam"].won, evening.records[1].standings[1].level) == (True, None)


def test_half_of_the_hands_wins_the_game_for_neither_of_a_seats_players():
    def story(evening):
        evening.play_to("scored")
        evening.drop("Sam")
        evening.give("Jo", 1, "Jo")
        evening.play_to("over")

    evening = won_by(1, story, rules={"schedule": "2 2"})
    parts = evening.participants[1]
    assert (evening.view("Jo")["names"][1], evening.view("Jo")["seat"]) == ("Sam & Jo", None)
    assert [(parts[name].hands, parts[name].won) for name in ("Sam", "Jo")] == [(1, False), (1, False)]


def test_someone_who_sat_down_and_scored_nothing_is_not_in_a_game_ended_early():
    evening = Evening.game("Mum", "Sam", seats=3)
    evening.play_to("scored")
    names = evening.view("Mum")["names"]
    evening.give("Jo", 2, "Jo")
    assert [evening.view(player)["played_hand"] for player in ("Sam", "Jo")] == [True, False]
    evening.do("Mum", EndGame(game=1))
    assert (evening.view("Jo")["names"], evening.records[1].names) == (names, names)
    evening.do("Mum", Rematch(game=1))
    assert evening.view("Jo")["seat"] == 2


def test_someone_whose_seat_a_computer_minded_for_most_of_the_game_has_not_won_it():
    def story(evening):
        evening.drop("Sam")
        evening.do("Mum", Mind(seat=1))
        evening.play_to("over")

    evening = won_by(1, story)
    sam = evening.participants[1]["Sam"]
    assert (sam.hands, sam.won, evening.view("Mum")["seats"][1]["wins"]) == (0, False, 0)
    assert evening.view("Mum")["names"][1] == evening.records[1].names[1] == "Sam’s computer"


def test_someone_recognised_at_final_scores_has_their_seat_and_results_at_once():
    evening = won_by(1, to_the_end)
    evening.drop("Sam")
    assert Recognition("Sam", "new phone") in evening.give("new phone", 1, "Sammy", own=True).events
    view = evening.view("new phone")
    assert (view["seat"], view["names"][1], view["seats"][1]["wins"]) == (1, "Sam", 1)


def test_a_namesake_who_says_that_they_are_someone_else_is_given_no_results():
    evening = Evening.game("Mum", "Sam")
    evening.play_to("scored")
    evening.drop("Sam")
    assert not happened(Recognition, evening.give("another Sam", 1, "Sam", own=False).events)


@pytest.mark.parametrize("phase", ["bidding", "over"])
def test_a_forgotten_name_goes_even_if_a_computer_could_have_it(phase):
    evening = Evening.game("Mum", "Ada")
    evening.play_to(phase)
    evening.do(None, Forget(person="Ada"))
    assert "Ada" not in repr(evening.room)


@pytest.mark.parametrize("name", COMPUTER_NAMES)
def test_a_forgotten_name_is_on_no_computer_in_the_rematch(name):
    evening = Evening.game("Mum", name, "Sam", seats=3, rules={"schedule": "1"})
    evening.play_to("over")
    evening.do(None, Forget(person=name))
    evening.do("Sam", Leave())
    evening.do("Mum", Rematch(game=1))
    assert name not in repr(evening.room)


def test_forgetting_one_person_leaves_the_name_of_another_who_only_left():
    evening = Evening.game("Mum", "Sam", "Jo", seats=3)
    evening.play_to("over")
    evening.do("Jo", Leave())
    evening.do(None, Forget(person="Sam"))
    assert evening.view("Mum")["names"] == ["Mum", "A former player", "Jo"]


def test_taking_the_name_of_a_computer_that_won_changes_no_result():
    evening = won_by(2, to_the_end)
    names = evening.view("Mum")["names"]
    evening.do(None, Rename(person="Sam", name=names[2]))
    assert evening.view("Mum")["names"] == evening.records[1].names == names
    evening.do("Mum", Rematch(game=1))
    assert evening.view("Mum")["names"][1] == names[2] != evening.view("Mum")["names"][2]


def test_a_game_ended_early_is_nobodys_win():
    def story(evening):
        evening.play_until(to_hand(3))
        evening.do("Mum", EndGame(game=1))

    evening = won_by(0, story)
    assert (evening.participants[1]["Mum"].won, evening.view("Mum")["seats"][0]["wins"]) == (False, 0)


def test_a_hand_that_was_cut_short_does_not_count_against_having_played_most():
    evening = Evening.game("Mum", "Sam")
    evening.play_until(to_hand(2))
    evening.do("Mum", EndGame(game=1))
    assert evening.participants[1]["Sam"].played_most


def test_two_browsers_at_one_table_that_become_one_person_keep_one_seat_and_all_their_hands():
    evening = Evening.game("laptop", "phone")
    evening.play_to("scored")
    evening.do(None, Merge(old="laptop", new="phone"))
    assert (evening.room.members, evening.room.seating.host) == (("phone",), "phone")
    assert {person: part.hands for person, part in evening.participants[1].items()} == {"phone": 2}
