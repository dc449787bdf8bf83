"""Score pads, saved rules and spreadsheets over HTTP."""

import pytest

from tests.support.player import ok, refusal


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
    assert first["entries"] == ONE_HAND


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
    assert refusal(keeper.send_command("entries", game=1, entries=[bid(0, 2)])) == (409, "stale_turn")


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
    assert preview["points"][2] == [-2, -1, 7, -1, -2, -3]


@pytest.mark.parametrize("rules", [{"bidding": "at-once", "hook": True}, {"schedule": "5", "cap": 3}])
def test_rules_that_cannot_work_are_not_kept(server, rules):
    response = server.player().post("/api/rules/saved", json={"name": "Ours", "rules": rules})
    assert refusal(response) == (422, "bad_rules")
