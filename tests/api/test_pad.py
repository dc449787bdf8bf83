"""Score pads, saved rules and spreadsheets over HTTP."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.player import ok, refusal

FORMATS = Path(__file__).parents[1] / "formats"


def open_pad(keeper, names=("Ann", "Bo", "Cy"), **rules):
    view = ok(keeper.post("/api/pads", json={"names": names, "dealer": 2, "rules": rules}))
    return keeper.watch(view)


def bid(player, tricks, hand=1):
    return {"id": f"{hand}-{player}-{tricks}", "what": "bid", "hand": hand, "player": player, "bid": tricks}


ONE_HAND = [
    *(bid(0, 1), bid(1, 0), bid(2, 2)),
    {"id": "r", "what": "result", "hand": 1, "took": [{"player": 0, "taken": 1}, {"player": 1, "taken": 0}]},
]


def test_a_batch_is_written_whole_or_not_at_all_and_once_however_often_it_is_sent(server):
    keeper = server.player()
    open_pad(keeper, schedule="2")
    assert refusal(keeper.send_command("entries", game=1, entries=[bid(0, 1), bid(1, 3)])) == (
        422,
        "bad_entry",
    )
    assert keeper.view()["entries"] == []
    first = keeper.do("entries", game=1, entries=ONE_HAND)
    assert keeper.do("entries", game=1, entries=ONE_HAND) == first
    assert first["entries"] == [*ONE_HAND[:-1], ONE_HAND[-1] | {"anyway": False}]


def test_a_follower_reads_but_cannot_write_and_a_stranger_does_neither(server):
    keeper, follower, stranger = server.player(), server.player(), server.player()
    view = follower.watch(open_pad(keeper))
    assert refusal(follower.send_command("entries", game=1, entries=[bid(0, 1)])) == (403, "not_keeper")
    spreadsheet = f"/api/tables/{view['id']}/games/1/sheet.csv"
    assert follower.get(spreadsheet).status_code == 200
    for path in (keeper.table, spreadsheet):
        assert refusal(stranger.get(path)) == (404, "not_found")


def test_each_game_on_a_pad_is_among_its_keepers_games_but_not_in_their_figures(server):
    keeper = server.player()
    open_pad(keeper, schedule="2")
    keeper.do("entries", game=1, entries=ONE_HAND)
    keeper.do("again", game=1)
    mine = ok(keeper.get("/api/games"))
    listed = sorted((game["game"], game["kind"], game["status"], game["totals"]) for game in mine["games"])
    assert listed == [(1, "pad", "over", [11, 10, 0]), (2, "pad", "playing", [0, 0, 0])]
    assert mine["finished"] == 0
    assert refusal(keeper.send_command("entries", game=3, entries=[bid(0, 2)])) == (409, "stale_turn")


def sheet_of(player, view, game):
    return ok(player.get(f"/api/tables/{view['id']}/games/{game}/sheet"))


def test_a_correction_to_an_earlier_game_reaches_its_sheet_its_spreadsheet_and_my_games(server):
    keeper, follower = server.player(), server.player()
    view = follower.watch(open_pad(keeper, schedule="2"))
    for game in 1, 2:
        keeper.do("entries", game=game, entries=ONE_HAND)
        keeper.do("again", game=game)
    before = sheet_of(keeper, view, 1)

    wager = {"id": "w", "what": "adjusts", "hand": 1, "player": 2, "points": 20, "note": "Wager"}
    assert refusal(follower.send_command("entries", game=1, entries=[wager])) == (403, "not_keeper")
    corrected = keeper.do("entries", game=1, entries=[bid(0, 2), wager])
    assert (corrected["game"], corrected["lines"], corrected["earlier"]["winners"]) == (3, [], [2])
    assert follower.view()["earlier"] is None

    # Another game is opened, and then the first one's entries are all sent again.
    assert keeper.do("reopen", game=2)["earlier"]["game"] == 2
    keeper.do("entries", game=1, entries=[*ONE_HAND, wager])
    after = sheet_of(keeper, view, 1)
    assert (after["totals"], after["winners"], after["played_at"]) == ([0, 10, 20], [2], before["played_at"])
    assert "Cy +20 (Wager)" in keeper.get(f"/api/tables/{view['id']}/games/1/sheet.csv").text
    listed = {game["game"]: game["totals"] for game in ok(keeper.get("/api/games"))["games"]}
    assert listed == {1: [0, 10, 20], 2: [11, 10, 0], 3: [0, 0, 0]}

    longer = {"id": "more", "what": "adds-hand", "hand": 2, "cards": 1}
    too_many = {**ONE_HAND[-1], "id": "many", "took": [{"player": key, "taken": 2} for key in (0, 1)]}
    for entry in longer, too_many:
        assert refusal(keeper.send_command("entries", game=1, entries=[entry])) == (422, "bad_entry")


@pytest.mark.parametrize("game", [2, 10**30])
def test_a_game_that_the_pad_has_not_had_is_refused(server, game):
    keeper = server.player()
    open_pad(keeper)
    assert keeper.send_command("reopen", game=game).is_client_error
    assert keeper.send_command("entries", game=game, entries=ONE_HAND).is_client_error


def test_correcting_a_finished_game_leaves_its_date(server):
    keeper = server.player()
    view = open_pad(keeper, schedule="2")
    keeper.do("entries", game=1, entries=ONE_HAND)
    played_at = sheet_of(keeper, view, 1)["played_at"]
    assert keeper.do("entries", game=1, entries=[bid(0, 2)])["played_at"] == played_at
    sheet = sheet_of(keeper, view, 1)
    assert (sheet["totals"], sheet["played_at"]) == ([0, 10, 0], played_at)


def test_a_game_that_format_2_stored_as_lines_alone_can_be_corrected(start_server, tmp_path):
    """Kit joined at hand 2, and sits in the second column."""
    url = f"sqlite:///{tmp_path}/games.db"
    with closing(sqlite3.connect(tmp_path / "games.db")) as old:
        old.executescript((FORMATS / "format_2.sql").read_text(encoding="utf-8"))
        [(pad, record)] = old.execute("SELECT room_id, record FROM games WHERE record LIKE '%\"pad\"%'")
        record = json.loads(record) | {"status": "over", "winners": [0]}
        cells = [{"bid": 0, "taken": taken, "points": 0, "total": 0} for taken in (0, None, None, 0)]
        record["lines"].append({**record["lines"][0], "number": 2, "cards": 2, "dealer": 0, "cells": cells})
        old.execute("UPDATE games SET record = ? WHERE room_id = ?", (json.dumps(record), pad))
        played_again = "UPDATE rooms SET state = json_set(state, '$.game_number', 2, '$.entries', json('[]'))"
        old.execute(f"{played_again} WHERE id = ?", (pad,))
        old.commit()
    zoe = start_server(database=url).player(cookies={"ohhell": "a" * 40})
    zoe.table = f"/api/pads/{pad}"

    took = [{"player": 3, "taken": 2}, {"player": 1, "taken": 0}]
    zoe.do(
        "entries",
        game=1,
        entries=[
            bid(3, 2, hand=2),
            {"id": "r", "what": "result", "hand": 2, "took": took},
            bid(0, 1, hand=2),
            bid(2, 1, hand=2),
        ],
    )
    sheet = sheet_of(zoe, {"id": pad}, 1)
    assert dict(zip(sheet["names"], sheet["totals"], strict=True)) == {
        "Zoë": 11,
        "Kit": 17,
        "Sam": 10,
        "李娜": 10,
    }
    assert (sheet["status"], sheet["winners"]) == ("over", [1])


def test_a_playoff_settles_a_tie_only_for_someone_who_is_tied_and_only_under_that_rule(server):
    def after_win_of(player):
        view = keeper.do("entries", game=1, entries=[{**wins, "id": f"w{player}", "player": player}])
        return view["winners"], [column["rank"] for column in view["columns"]]

    keeper, wins = server.player(), {"id": "w", "what": "wins-playoff", "player": 0}
    open_pad(keeper, schedule="2")
    assert refusal(keeper.send_command("entries", game=1, entries=[wins])) == (422, "bad_entry")
    open_pad(keeper, schedule="2", scoring="tens", playoff=True)
    keeper.do("entries", game=1, entries=ONE_HAND)
    assert after_win_of(2) == ([0, 1], [1, 1, 3])
    assert after_win_of(1) == ([1], [2, 1, 3])


def test_the_spreadsheet_keeps_accents_and_leaves_a_formula_as_text(server):
    keeper = server.player()
    view = open_pad(keeper, ["Zoë", "=1+1", "Cy, Jr"], schedule="2", scoring="penalty")
    keeper.do("entries", game=1, entries=ONE_HAND)
    response = keeper.get(f"/api/tables/{view['id']}/games/1/sheet.csv")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert response.content == (
        b"\xef\xbb\xbfHand,Cards,Dealer,Zo\xc3\xab bid,Zo\xc3\xab taken,Zo\xc3\xab points,Zo\xc3\xab total,"
        b"'=1+1 bid,'=1+1 taken,'=1+1 points,'=1+1 total,"
        b'"Cy, Jr bid","Cy, Jr taken","Cy, Jr points","Cy, Jr total"\r\n'
        b'1,2,"Cy, Jr",1,1,11,11,0,0,10,10,2,1,-1,-1\r\n'
        b"Total,,,,,,11,,,,10,,,,-1\r\n"
        b"Place,,,,,,1,,,,2,,,,3\r\n"
    )


def test_rules_are_kept_replaced_and_removed_by_name_and_are_their_owners_alone(server):
    gran = server.player()
    ok(gran.post("/api/rules/saved", json={"name": "Gran’s", "preset": "short"}))
    [kept] = ok(gran.post("/api/rules/saved", json={"name": " gran’s ", "rules": {"trump": "s, h"}}))
    assert (kept["name"], kept["rules"]["preset"], kept["rules"]["trump"]) == ("Gran’s", "river", "SH")
    assert ok(server.player().get("/api/rules/saved")) == []
    assert ok(gran.post("/api/rules/saved/remove", json={"name": "GRAN’S"})) == []


def test_a_preview_gives_each_hands_trump_and_the_points_for_each_bid(server):
    rules = {"schedule": "3-1", "trump": "HN", "scoring": "five"}
    preview = ok(server.player().post("/api/rules/preview", json={"rules": rules}))
    assert (preview["sizes"], preview["trumps"]) == ([3, 2, 1], ["H", None, "H"])
    assert preview["points"][2] == [-2, -1, 7, -1]


@pytest.mark.parametrize("rules", [{"bidding": "at-once", "hook": True}, {"schedule": "5", "cap": 3}])
def test_rules_that_cannot_work_are_not_kept(server, rules):
    response = server.player().post("/api/rules/saved", json={"name": "Ours", "rules": rules})
    assert refusal(response) == (422, "bad_rules")
