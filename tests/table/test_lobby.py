"""Joining, names, codes and the host's controls."""

from random import Random

import pytest

from ohhell.rooms.codes import new_code, read_invitation
from ohhell.rooms.names import clean_name, distinct_name
from ohhell.rooms.room import HOUR
from ohhell.rules import MOST_PLAYERS, BadRules
from ohhell.table.guests import Join, Leave
from ohhell.table.hosting import ChangeSettings, OrderSeats, SetLevel, Unseat
from ohhell.table.play import Rematch, Start
from tests.support.evening import Evening, refused


def test_computers_take_the_open_seats_at_the_levels_and_in_the_order_that_the_host_set():
    evening = Evening.lobby("Mum", "Sam", seats=3)
    evening.do("Mum", ChangeSettings(seats=4, preset="short"))
    evening.do("Mum", SetLevel(seat=3, level="sharp"))
    names = evening.view("Mum")["names"]
    evening.do("Mum", OrderSeats(names=names[::-1]))
    evening.do("Mum", Start())
    view = evening.view("Sam")
    assert [(seat["who"], seat["level"]) for seat in view["seats"]] == [
        ("computer", "sharp"),
        ("computer", "normal"),
        ("person", None),
        ("person", None),
    ]
    assert (view["names"], view["seat"], view["host"], view["hand_count"]) == (names[::-1], 2, 3, 7)


@pytest.mark.parametrize(
    "command", [Start(), ChangeSettings(seats=5), SetLevel(seat=2, level="easy"), Unseat(seat=0)]
)
def test_only_the_host_sets_the_table(command):
    with refused("not_host"):
        Evening.lobby("Mum", "Sam").do("Sam", command)


def test_seats_cannot_be_taken_from_under_people_nor_made_too_many_for_the_rules():
    evening = Evening.lobby("Mum", "Sam", "Jo", "Kit", rules={"schedule": "12"})
    with refused("seat_taken"):
        evening.do("Mum", ChangeSettings(seats=3))
    with pytest.raises(BadRules):
        evening.do("Mum", ChangeSettings(seats=5))


def test_someone_removed_from_the_lobby_can_no_longer_see_it():
    evening = Evening.lobby("Mum", "Sam")
    evening.do("Mum", Unseat(seat=1))
    assert not evening.room.knows("Sam")
    assert evening.view("Mum")["seats"][1]["who"] == "open"


def test_the_host_keeps_lobby_and_seat_while_away_sending_the_link():
    evening = Evening.lobby("Mum", "Sam")
    evening.drop("Mum")
    with refused("not_host"):
        evening.do("Sam", Unseat(seat=0))
    evening.wait(HOUR)
    evening.connect("Mum")
    assert (evening.view("Mum")["seat"], evening.view("Mum")["may_host"]) == (0, True)
    assert not evening.view("Sam")["may_host"]


@pytest.mark.parametrize(
    "goes", [lambda e: e.drop("Mum"), lambda e: e.do("Mum", Leave())], ids=["away", "for good"]
)
def test_when_the_host_goes_another_can_edit_and_start(goes):
    evening = Evening.lobby("Mum", "Sam")
    goes(evening)
    evening.do("Sam", ChangeSettings(seats=5))
    evening.do("Sam", Start())
    assert (evening.room.phase, len(evening.room.seats)) == ("bidding", 5)


def test_when_the_host_goes_at_the_end_another_can_rematch():
    evening = Evening.game("Mum", "Sam")
    evening.play_to("over")
    evening.drop("Mum")
    evening.do("Sam", Rematch(game=1))
    assert (evening.room.game_number, evening.room.phase) == (2, "bidding")


def test_people_and_computers_with_one_name_can_be_told_apart():
    evening = Evening.lobby("Sam", seats=5)
    for player, name in [("two", "sam "), ("three", "ＳＡＭ"), ("four", "dev")]:
        evening.do(player, Join(name=name))
    assert evening.view("Sam")["names"] == ["Sam", "sam 2", "ＳＡＭ 3", "dev", "Eli"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eevil\x00", "evil"),
        ("👩\u200d👩\u200d👧", "👩\u200d👩\u200d👧"),
        ("<b>x</b>", "<b>x</b>"),
        ("سارة", "سارة"),
    ],
)
def test_names_are_tidied_and_otherwise_kept(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u200d", "\u3164\u2800", "\ufe0f", "x" * 41])
def test_a_name_must_show_and_fit(typed):
    with refused("bad_name"):
        clean_name(typed)


def test_a_long_name_that_is_told_apart_still_fits():
    assert distinct_name("x" * 40, ["x" * 40]) == "x" * 38 + " 2"


def test_no_code_spells_a_word():
    rng = Random(1)
    codes = {new_code(rng) for _ in range(20_000)}
    assert set("".join(codes)).isdisjoint("AEIOUYLQV01")
    assert not any(rude in code for code in codes for rude in ("FCK", "SHT", "KKK"))


@pytest.mark.parametrize(
    ("typed", "invitation"),
    [
        ("bcdf", "BCDF"),
        (" b c-d f\n", "BCDF"),
        ("ｂｃｄｆ", "BCDF"),
        ("http://192.168.1.5:8000/join/abcdefgh12345678", "abcdefgh12345678"),
        ("Come and play! https://cards.example/watch/ABCDEFGH12345678/?utm=1.", "abcdefgh12345678"),
    ],
)
def test_codes_and_links_are_read_as_people_type_them(typed, invitation):
    assert read_invitation(typed) == invitation


def test_a_stale_table_gives_up_its_code_and_draws_another_when_someone_returns():
    evening = Evening.game("Mum")
    invite = evening.room.invite
    evening.drop("Mum")
    evening.wait(25 * HOUR)
    assert evening.room.code is None
    evening.connect("Mum")
    assert (len(evening.room.code), evening.room.invite) == (4, invite)


def test_an_abandoned_lobby_is_cleared_and_a_game_that_was_begun_is_kept():
    lobby, game = Evening.lobby("Mum"), Evening.game("Mum")
    for evening in lobby, game:
        evening.drop("Mum")
        evening.wait(8 * 24 * HOUR)
    assert (lobby.room.closed, game.room.closed) == (True, False)


def test_someone_can_leave_a_full_table_at_which_people_have_computers_names():
    evening = Evening.lobby("Ada", "Ben", seats=MOST_PLAYERS)
    evening.do("Ben", Leave())
    assert len(set(evening.view("Ada")["names"])) == MOST_PLAYERS
