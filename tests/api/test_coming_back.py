"""What leads a player back to where they were."""

from tests.support.player import ok


def test_continue_offers_the_game_that_was_played_last(server):
    sam = server.player()
    older, at_older = sam.open_table(level="easy"), sam.table
    sam.open_table(level="easy")
    sam.my_turn()
    sam.table = at_older
    sam.act(sam.my_turn())
    assert ok(sam.get("/api/games"))["resume"]["id"] == older["id"]


def test_a_tables_link_knows_who_has_a_seat_there(server):
    mum, sam = server.player("Mum"), server.player("Sam")
    lobby = mum.open_table(friends=True)
    knocks = [ok(player.post("/api/knock", json={"invite": lobby["invite"]})) for player in (mum, sam)]
    assert [knock["seated_at"] for knock in knocks] == [lobby["id"], None]


def test_a_pad_that_was_handed_on_is_still_listed_as_being_played(server):
    keeper, bo = server.player(), server.player()
    pad = keeper.watch(ok(keeper.post("/api/pads", json={"names": ["Ann", "Bo"]})))
    keeper.do("entries", game=1, entries=[{"id": "1", "what": "bid", "hand": 1, "player": 0, "bid": 0}])
    bo.watch(pad)
    bo.do("volunteer", name="Bo")
    keeper.do("hand-on", name="Bo")
    assert [game["status"] for game in ok(keeper.get("/api/games"))["games"]] == ["playing"]
