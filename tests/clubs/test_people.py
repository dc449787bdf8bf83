"""Who is in a club, what each may see and do, and what becomes of them."""

import sqlite3
from contextlib import closing

import pytest

from tests.clubs.club import Member, adjust, open_table
from tests.support.command import ohhell
from tests.support.player import ok, refusal

READS = "", "/games", "/daily", "/players/1", "/seasons/2027-01-01"
KEEPERS_COMMANDS = {
    "name": {"name": "Mine"},
    "rules": {"preset": "short"},
    "link": {},
    "add": {"name": "Kit"},
    "rename": {"player": 1, "name": "Kit"},
    "merge": {"player": 1, "into": 2},
    "remove": {"player": 1},
    "keeper": {"player": 2},
    "hand-on": {"player": 2},
    "own-link": {"player": 2},
    "season": {"first": "2027-01-01", "last": "2027-03-31"},
    "end-season": {"season": "2027-01-01"},
    "drop-season": {"season": "2027-01-01"},
    "games/1": {"struck": True},
}


@pytest.fixture
def gran(server):
    return Member.founding(server.player("Gran"))


def is_shut_out(player, club):
    return all(refusal(player.get(club.path + below)) == (404, "not_found") for below in READS)


def transfer(sender, receiver):
    token = ok(sender.post("/api/transfers"))["path"].removeprefix("/transfer/")
    ok(receiver.post("/api/transfers/accept", json={"token": token, "merge": True}))


def test_only_members_see_a_club_and_only_keepers_change_it(gran, server):
    mei, asker = gran.let_in(server.player("Mei")), server.player("Sam")
    gran.keep_pad(Gran=20, Mei=15)
    claim, before = gran.ask(asker), gran.page()
    assert is_shut_out(asker, gran)
    for command, body in KEEPERS_COMMANDS.items():
        assert refusal(mei.send(command, **body)) == (403, "not_keeper")
        assert refusal(Member(asker, before).send(command, **body)) == (404, "not_found")
    assert refusal(Member(asker, before).send("answer", claim=claim, granted=True)) == (404, "not_found")
    assert gran.page() == before


def test_claiming_a_name_gives_its_record_and_none_of_the_games_behind_it(gran, server):
    mei = gran.let_in(server.player("Mei"))
    gran.keep_pad(Gran=5, Jo=15)
    jo = server.player("jo")
    preview = ok(jo.post("/api/clubs/knock", json={"invite": gran.invite}))
    assert preview == {
        "name": "The Sunday table",
        "id": None,
        "unclaimed": ["Jo"],
        "asked_as": None,
        "invited_as": None,
    }

    page = mei.let_in(jo).page()
    assert (page["you"], page["standings"][0]["name"]) == (gran.number("Jo"), "Jo")
    assert ok(jo.get("/api/games"))["games"] == []


def test_someone_turned_down_stays_out(gran, server):
    sam = server.player("Sam")
    claim = gran.ask(sam)
    gran.do("answer", claim=claim, granted=False)
    gran.do("answer", claim=claim, granted=True)
    assert is_shut_out(sam, gran)


def test_only_a_keeper_can_give_a_members_name_to_a_new_phone(gran, server):
    mei, jo = gran.let_in(server.player("Mei")), gran.let_in(server.player("Jo"))
    claim = gran.ask(new_phone := server.player("Mei"))
    assert refusal(jo.send("answer", claim=claim, granted=True)) == (403, "not_keeper")
    gran.do("answer", claim=claim, granted=True)
    assert ok(new_phone.get(gran.path))["you"] == gran.number("Mei")
    assert is_shut_out(mei.player, gran)
    claim = gran.ask(server.player("Gran"))
    assert refusal(gran.send("answer", claim=claim, granted=True)) == (409, "not_now")


def test_a_guest_at_the_clubs_table_is_counted_but_not_let_in(gran, server):
    gran.do("add", name="Jo")
    jo, namesake = server.player("Jo"), server.player("Gran")
    gran.play_online(jo, namesake)
    assert gran.roster() == {"Gran": "keeper", "Gran 2": None, "Jo": None}
    assert is_shut_out(jo, gran)
    assert ok(jo.get(f"/api/clubs/of-room/{jo.view()['id']}")) == {"taken": True, "club": None}


def test_a_removed_player_loses_the_club_and_nobody_elses_results_change(gran, server):
    mei, jo = gran.let_in(server.player("Mei")), gran.let_in(server.player("Jo"))
    gran.keep_pad(Gran=5, Mei=15)
    before = gran.page()["standings"]
    assert gran.do("remove", player=gran.number("Mei"))["standings"] == [before[1] | {"place": 1}]
    assert is_shut_out(mei.player, gran)
    mei.player.name = "Someone new"
    assert refusal(jo.send("answer", claim=gran.ask(mei.player), granted=True)) == (403, "not_keeper")
    assert gran.do("add", name="Mei")["standings"] == before


def test_a_replaced_link_stops_working_and_members_stay(gran, server):
    mei = gran.let_in(server.player("Mei"))
    gran.ask(sam := server.player("Sam"))
    page = gran.do("link")
    assert refusal(sam.post("/api/clubs/knock", json={"invite": gran.invite})) == (404, "wrong_code")
    assert (page["claims"], mei.page()["invite"]) == ([], page["invite"])
    assert "The Sunday table" in sam.get(f"/club/{page['invite']}").text


def test_a_club_always_has_a_keeper_and_goes_with_its_last_member(gran, server):
    mei = gran.let_in(server.player("Mei"))
    gran.do("add", name="Jo")
    assert refusal(gran.send("leave")) == (409, "not_now")
    assert refusal(gran.send("keeper", player=gran.number("Gran"), keeper=False)) == (409, "not_now")
    assert refusal(gran.send("hand-on", player=gran.number("Jo"))) == (409, "not_now")
    gran.do("hand-on", player=gran.number("Mei"))
    assert gran.do("leave") == []
    assert mei.roster() == {"Gran": None, "Jo": None, "Mei": "keeper"}
    mei.do("leave")
    assert refusal(mei.player.post("/api/clubs/knock", json={"invite": gran.invite})) == (404, "wrong_code")


def test_forget_me_leaves_a_former_player_and_passes_the_club_on(gran, server):
    mei, guest = gran.let_in(server.player("Mei")), server.player("Quentin")
    gran.play_online(guest)
    mei.keep_pad(Gran=20, Mei=15)
    for player in gran.player, guest:
        ok(player.post("/api/me/forget"))
    adjust(mei.player, 0, 1)
    assert mei.roster() == {"A former player": None, "A former player 2": None, "Mei": "keeper"}
    assert mei.standings()["A former player"][0] == 2
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        (state,) = database.execute("SELECT state FROM clubs WHERE id = ?", [mei.id]).fetchone()
    assert "Gran" not in state
    assert "Quentin" not in state


def test_forget_me_finds_a_name_used_as_a_guest_unless_someone_has_claimed_it(gran, server):
    quentin, kit, new_phone = server.player("Quentin"), server.player("Kit"), server.player()
    gran.play_online(quentin, kit)
    quentin.name, kit.name = "Q", "K"
    for player in quentin, kit, server.player("Kit"):
        gran.let_in(player)
    transfer(quentin, new_phone)
    for player in new_phone, kit:
        ok(player.post("/api/me/forget"))
    assert {name for name in gran.roster() if "former" not in name} == {"Gran", "Kit"}


def test_forget_me_drops_a_file_that_was_never_confirmed(gran, server):
    mei = gran.let_in(server.player("Mei"))
    draft = ok(gran.player.post(f"{gran.path}/imports", content="Date,Gran,Mei\n2019-03-03,80,64\n"))
    ok(mei.player.post("/api/me/forget"))
    assert refusal(gran.send(f"imports/{draft['id']}/confirm")) == (404, "not_found")


@pytest.mark.parametrize("member_sends", [True, False])
def test_a_transfer_brings_the_club_along_and_makes_two_names_one(gran, server, member_sends):
    mei, laptop = gran.let_in(server.player("Mei")), server.player("Mei")
    gran.play_online(mei.player)
    gran.play_online(laptop)
    assert set(gran.standings()) == {"Gran", "Mei", "Mei 2"}
    transfer(*(mei.player, laptop) if member_sends else (laptop, mei.player))
    assert {row["name"]: row["played"] for row in ok(laptop.get(gran.path))["standings"]} == {
        "Gran": 2,
        "Mei": 2,
    }


def test_someone_recognised_at_the_table_keeps_their_name_but_is_not_let_in(gran, server):
    mei, borrowed = gran.let_in(server.player("Mei")), server.player("Mei")
    lobby = open_table(gran.player, mei.player, schedule="2 2 2")
    gran.do("rooms", room=lobby["id"])
    gran.player.do("start")
    with mei.player.socket():
        pass
    gran.player.until(lambda view: view["seats"][1]["away"])
    borrowed.watch(lobby)
    request = borrowed.do("ask", seat=1, name="Mei", own=True)["requests"][0]["number"]
    gran.player.do("answer", request=request, granted=True)
    gran.player.play_until("over", others=[borrowed])
    assert set(gran.standings()) == {"Gran", "Mei"}
    assert is_shut_out(borrowed, gran)


def test_a_club_is_in_a_backup_and_goes_on_after_a_restore(database_url, start_server, tmp_path):
    server = start_server(database=database_url)
    gran = Member.founding(server.player("Gran"))
    mei = gran.let_in(server.player("Mei"))
    gran.play_online(mei.player)
    gran.keep_pad(Gran=20, Jo=15)
    gran.do("merge", player=gran.number("Jo"), into=gran.number("Mei"))
    before = gran.do("games/1", struck=True)

    backup, restored = tmp_path / "backup.db", f"sqlite:///{tmp_path}/restored.db"
    assert ohhell("backup", backup, "--database", database_url).exit_code == 0
    assert ohhell("restore", backup, "--database", restored).exit_code == 0
    gran.player.base_url = start_server(database=restored).url
    assert gran.page() == before
    adjust(gran.player, 1, 10)
    assert gran.standings() == {"Mei": (1, 1), "Gran": (1, 0)}
