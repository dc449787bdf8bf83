"""Transfer links, recovery keys, signing out, and being forgotten."""

import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.command import ohhell
from tests.support.player import ok, pushed, refusal

QUICK = {"level": "easy", "rules": {"schedule": "1"}}


def link_from(player):
    return {"token": ok(player.post("/api/transfers"))["path"].removeprefix("/transfer/")}


def games_of(player):
    return {game["id"] for game in ok(player.get("/api/games"))["games"]}


def everything_stored(server):
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        return "\n".join(database.iterdump())


def test_a_link_carries_name_and_games_once_and_asks_before_it_adds_those_already_there(server):
    old, new, thief = server.player("Sam"), server.player("New phone"), server.player()
    carried, kept = old.open_table(level="easy"), new.open_table(**QUICK)
    hand, link = old.my_turn()["hand"], link_from(old)

    assert thief.get(f"/transfer/{link['token']}").status_code == 200
    assert ok(new.post("/api/transfers/preview", json=link)) == {"name": "Sam", "is_you": False}
    assert ok(old.post("/api/transfers/accept", json=link))["name"] == "Sam"
    asked = new.post("/api/transfers/accept", json=link)
    assert refusal(asked) == (409, "needs_answer")
    assert asked.json()["here"] == {
        "name": "New phone",
        "games": 1,
        "clubs": 0,
        "saved_rules": 0,
        "best_run": 0,
    }
    assert ok(new.post("/api/transfers/accept", json=link | {"merge": True}))["name"] == "Sam"
    assert refusal(thief.post("/api/transfers/accept", json=link)) == (410, "link_expired")

    assert games_of(new) == {carried["id"], kept["id"]}
    new.table = old.table
    assert new.act(new.view())["hand"] == hand


def test_whoever_runs_the_server_can_print_a_link_by_name(server):
    lost, new = server.player("Zoë Großmann"), server.player()
    table = lost.open_table(**QUICK)["id"]
    printed = ohhell(
        "transfer", "zoe", "grossmann", "--database", server.database, "--public-url", "Cards.example/"
    )
    token = re.search(r"https://cards.example/transfer/(\w+)", printed.stdout)[1]
    assert ok(new.post("/api/transfers/accept", json={"token": token}))["name"] == "Zoë Großmann"
    assert games_of(new) == {table}


def test_a_name_that_two_players_have_prints_no_link(server):
    for _ in range(2):
        server.player("Twin").open_table(**QUICK)
    printed = ohhell("transfer", "Twin", "--database", server.database)
    assert (printed.exit_code, printed.stdout) == (1, "")
    assert "Several players" in printed.stderr


def test_forget_me_leaves_no_trace_of_the_name_and_friends_keep_their_games(server):
    mum, gone = server.player("Mum"), server.player("Rumpelstiltskin")
    solo = gone.open_table(**QUICK)["id"]
    gone.play_until("over")
    ok(gone.post("/api/pads", json={"names": ["Rumpelstiltskin", "B", "C"]}))
    ok(gone.post("/api/rules/saved", json={"name": "Rumpelstiltskin’s rules"}))
    gone.join(mum.open_table(friends=True, **QUICK))
    mum.do("start")
    totals = mum.play_until("over", others=[gone])["totals"]
    mum.do("rematch", game=1)
    token = gone.cookies["ohhell"]

    assert ok(gone.post("/api/me/forget"))["name"] is None
    assert gone.cookies["ohhell"] != token
    gone.cookies.clear()
    gone.cookies.set("ohhell", token)
    assert games_of(gone) == set()
    assert refusal(gone.get(mum.table)) == (404, "not_found")

    sheet = ok(mum.get(f"{mum.table}/games/1/sheet"))
    assert (sheet["names"][1], sheet["totals"]) == ("A former player", totals)
    mum.play_until("over")
    everything = everything_stored(server)
    assert not any(trace in everything for trace in ("Rumpelstiltskin", solo, mum.cookies["ohhell"]))


def test_forget_me_reaches_tables_and_pads_where_the_player_only_asked(server):
    mum, gone = server.player("Mum"), server.player()
    gone.watch(mum.open_table(friends=True, level="easy"))
    mum.do("start")
    (request,) = gone.do("ask", seat=1, name="Thumbelina")["requests"]
    mum.do("answer", request=request["number"], granted=False)
    gone.watch(ok(mum.post("/api/pads", json={"names": ["A", "B", "C"]})))
    gone.do("volunteer", name="Thumbelina")
    ok(gone.post("/api/me/forget"))
    assert "Thumbelina" not in everything_stored(server)


def test_a_recovery_key_is_offered_once_after_a_first_finished_game(server):
    for answer in "key", "key/decline":
        sam = server.player("Sam")
        sam.open_table(**QUICK)
        sam.do("end", game=1)
        assert not ok(sam.get("/api/me"))["offer_key"]
        sam.open_table(**QUICK)
        sam.play_until("over")
        assert ok(sam.get("/api/me"))["offer_key"]
        ok(sam.post(f"/api/me/{answer}"))
        me = ok(sam.get("/api/me"))
        assert (me["offer_key"], me["has_key"]) == (False, answer == "key")


def test_a_recovery_key_brings_a_person_back_however_it_is_typed_until_it_is_replaced(server):
    lost, new = server.player("Sam"), server.player()
    table = lost.open_table(**QUICK)["id"]
    replaced, key = (ok(lost.post("/api/me/key"))["key"] for _ in range(2))
    for wrong, cause in (replaced, "Nobody"), (key[:-1], "not 15"), (key[:-1] + "o", "“O”"):
        answer = new.post("/api/me/recover", json={"key": wrong})
        assert (refusal(answer), cause in answer.json()["message"]) == ((404, "wrong_key"), True)

    for _ in range(2):
        me = ok(new.post("/api/me/recover", json={"key": f" {key.lower().replace('-', ' ')}\n"}))
        assert (me["name"], me["browsers"], games_of(new)) == ("Sam", 2, {table})
    assert not any(form in everything_stored(server) for form in (key, key.replace("-", "")))


def test_signing_one_browser_out_leaves_the_others_everything_and_its_old_cookie_nothing(server):
    old, new = server.player("Sam"), server.player()
    table, token = old.open_table(level="easy")["id"], old.cookies["ohhell"]
    ok(new.post("/api/transfers/accept", json=link_from(old)))
    with old.socket() as open_tab:
        pushed(open_tab)
        assert ok(old.post("/api/me/sign-out"))["name"] is None
        with pytest.raises(ConnectionClosed):
            pushed(open_tab, lambda view: False)
    assert games_of(old) == games_of(server.player(cookies={"ohhell": token})) == set()
    assert (games_of(new), ok(new.get("/api/me"))["browsers"]) == ({table}, 1)


def test_a_table_that_is_open_during_a_transfer_is_told_to_reconnect_and_plays_on(server):
    old, new = server.player("Sam"), server.player("New phone")
    new.open_table(**QUICK)
    with new.socket() as socket:
        pushed(socket)
        ok(new.post("/api/transfers/accept", json=link_from(old) | {"merge": True}))
        with pytest.raises(ConnectionClosed, match="1012"):
            pushed(socket, lambda view: False)
    assert new.play_until("over")["seat"] == 0


def test_a_key_on_a_borrowed_phone_is_no_wrong_guess_and_closes_the_lenders_table(server):
    ann, gran = server.player("Ann"), server.player("Gran")
    table = ann.open_table(**QUICK)["id"]
    anns, grans = (ok(player.post("/api/me/key")) for player in (ann, gran))
    with ann.socket() as socket:
        pushed(socket)
        for _ in range(12):
            assert refusal(ann.post("/api/me/recover", json=grans)) == (409, "needs_answer")
        ok(ann.post("/api/me/recover", json=grans | {"merge": False}))
        with pytest.raises(ConnectionClosed):
            pushed(socket, lambda view: False)
    assert (games_of(ann), refusal(ann.get(ann.table))) == (set(), (404, "not_found"))
    assert (ok(ann.post("/api/me/recover", json=anns))["name"], games_of(ann)) == ("Ann", {table})


def test_a_pages_command_that_lost_its_cookie_is_given_no_new_identity(server):
    sam, page = server.player("Sam"), {"Origin": server.url}
    sam.open_table(**QUICK)
    sam.cookies.clear()
    for path in "/api/tables", f"{sam.table}/start", "/api/me/forget", "/api/rules/preview":
        answer = sam.post(path, json={}, headers=page)
        assert "set-cookie" not in answer.headers
        assert path.endswith("preview") or refusal(answer) == (401, "no_cookie")
    with sam.socket(origin=server.url) as socket, pytest.raises(ConnectionClosed, match="4401"):
        pushed(socket)
