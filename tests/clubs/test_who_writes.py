"""A table or pad outlasts its people's membership. Only what members play and write reaches the club."""

import pytest

from tests.clubs.club import Member, adjust, finish_pad, open_pad, open_table, play_out, write
from tests.support.player import ok, refusal


@pytest.fixture
def gran(server):
    return Member.founding(server.player("Gran"))


@pytest.fixture
def mei(gran, server):
    return gran.let_in(server.player("Mei"))


def record_of(member):
    return member.page("/games")["games"], member.roster()


def room_of(player):
    return player.table.rpartition("/")[2]


def status(player, game=1):
    return ok(player.get(f"/api/clubs/of-room/{room_of(player)}/games/{game}"))["status"]


def hand_on(keeper, follower):
    follower.watch(keeper.view())
    follower.do("volunteer", name=follower.name)
    keeper.do("hand-on", name=follower.name)


def remove(gran, mei):
    gran.do("remove", player=gran.number("Mei"))


def leave(gran, mei):
    mei.do("leave")


@pytest.mark.parametrize("going", [remove, leave])
def test_a_former_members_pad_adds_corrects_undoes_and_names_nothing(gran, mei, going):
    mei.keep_pad(Gran=20, Mei=15)
    going(gran, mei)
    before, pad = record_of(gran), mei.player
    assert status(pad) == "counted"

    adjust(pad, 1, 10)
    write(pad, {"what": "renames", "player": 0, "name": "Rude"})
    assert (record_of(gran), status(pad)) == (before, "outdated")
    write(pad, {"id": "more", "what": "adds-hand", "hand": 2, "cards": 1})
    assert (record_of(gran), gran.page()["open_rooms"]) == (before, [])
    write(pad, {"what": "undo", "strikes": "more"})
    pad.do("again", game=1)
    finish_pad(pad, {"Rude": 1, "Mei": 99}, game=2)
    adjust(pad, 1, 10, game=1)
    assert (record_of(gran), status(pad, 2)) == (before, "uncounted")

    pad.do("again", game=2)
    copy = ok(pad.post(f"{pad.table}/copy"))
    for command, body in [("count", {"game": 2}), ("rooms", {}), ("rooms", {"room": copy["id"]})]:
        assert refusal(mei.send(command, **{"room": room_of(pad)} | body)) == (404, "not_found")
    assert record_of(gran) == before


def test_handing_a_pad_to_a_member_does_not_bring_in_what_an_outsider_wrote(gran, mei):
    mei.keep_pad(Gran=20, Mei=15)
    remove(gran, mei)
    before = record_of(gran)
    mei.player.do("again", game=1)
    adjust(mei.player, 1, 10, game=1)
    finish_pad(mei.player, {"Gran": 1, "Mei": 99}, game=2)
    hand_on(mei.player, gran.player)
    gran.do("rooms", room=room_of(gran.player))
    assert record_of(gran) == before


def test_a_game_that_a_guest_finishes_counts_once_a_member_adds_it(gran, mei, server):
    gran.do("rooms", room=(pad := open_pad(gran.player, ["Gran", "Kit"])))
    hand_on(gran.player, kit := server.player("Kit"))
    assert status(kit) == "playing"
    finish_pad(kit, {"Gran": 5, "Kit": 15})
    assert (gran.standings(), status(kit)) == ({}, "uncounted")
    assert refusal(mei.send("count", room=pad, game=1)) == (404, "not_found"), "She has not seen this pad"
    assert refusal(gran.send("count", room=pad, game=2)) == (404, "not_found")
    assert refusal(Member.founding(gran.player).send("count", room=pad, game=1)) == (404, "not_found")

    for _ in range(2):
        gran.do("count", room=pad, game=1)
    assert (gran.standings(), status(kit)) == ({"Gran": (1, 0), "Kit": (1, 1)}, "counted")
    assert refusal(mei.player.get(f"/api/clubs/of-room/{pad}/games/1")) == (404, "not_found")


def test_a_table_counts_only_while_a_member_plays_at_it(gran, mei, server):
    jo = server.player("Jo")
    mei.do("rooms", room=open_table(mei.player, jo)["id"])
    remove(gran, mei)
    before = record_of(gran)
    assert gran.page()["open_rooms"] == []
    play_out(mei.player, jo)
    assert (record_of(gran), status(jo)) == (before, "uncounted")

    gran.play_online(mei.player)
    assert (gran.page()["games"], status(mei.player)) == (1, "counted")
    assert gran.page()["open_rooms"] == [], "A finished table is not open"


def test_a_keepers_totals_stand_whatever_is_then_written_on_the_pad(gran, mei):
    mei.keep_pad(Gran=20, Mei=15)
    totals = [{"player": gran.number(name), "total": total} for name, total in (("Gran", 30), ("Mei", 15))]
    gran.do("games/1", totals=totals)
    before = record_of(gran)
    adjust(mei.player, 1, 50)
    write(mei.player, {"what": "renames", "player": 0, "name": "Kit"})
    write(mei.player, {"id": "more", "what": "adds-hand", "hand": 2, "cards": 1})
    assert record_of(gran) == before
    write(mei.player, {"what": "undo", "strikes": "more"})
    mei.do("count", room=room_of(mei.player), game=1)
    assert (record_of(gran), status(mei.player)) == (before, "corrected")


def test_a_keepers_date_stands_while_the_pad_corrects_the_totals(gran):
    gran.keep_pad(Gran=20, Mei=15)
    gran.do("games/1", day="2019-03-03")
    write(gran.player, {"id": "more", "what": "adds-hand", "hand": 2, "cards": 1})
    write(gran.player, {"what": "undo", "strikes": "more"})
    adjust(gran.player, 1, 10)
    latest = gran.page()["latest"]
    assert (latest["day"], latest["scores"][0]["total"], status(gran.player)) == ("2019-03-03", 25, "counted")


def test_the_last_screen_is_told_why_a_game_does_not_count(gran):
    gran.keep_pad(Gran=20, Mei=15)
    gran.do("games/1", struck=True)
    assert status(gran.player) == "struck"
    gran.keep_pad(Gran=20, Mei=15)
    write(gran.player, {"what": "adds-hand", "hand": 2, "cards": 1}, {"what": "shortens", "hand": 1})
    assert status(gran.player) == "ended_early"
    gran.play_online()
    assert status(gran.player) == "too_few"
