"""Seeing one's key again, and its link."""

import segno

from ohhell.service.tokens import hashed, sealed, unsealed
from tests.api.test_moving_phones import everything_stored, link_from
from tests.support.player import ok, refusal


def shown_to(player):
    return ok(player.post("/api/me/key/show"))


def named(server, name):
    player = server.player()
    ok(player.post("/api/me", json={"name": name}))
    return player


def whose(server, shown):
    return server.player().post("/api/me/recover/preview", json={"key": shown["key"]})


def test_a_key_is_the_same_each_time_and_on_each_browser_that_came_by_it(server):
    sam, laptop = named(server, "Sam"), server.player()
    shown = shown_to(sam)
    ok(laptop.post("/api/me/recover", json={"key": shown["key"].lower()}))
    assert shown_to(sam) == shown_to(laptop) == shown
    assert not shown["others"]


def test_the_link_and_its_qr_code_keep_the_key_from_the_server(server):
    sam = named(server, "Sam")
    shown = shown_to(sam)
    assert shown["link"] == f"{ok(sam.get('/api/me'))['address']}/recover#{shown['key']}"
    modules = segno.make_qr(shown["link"], error="M").matrix_iter(border=2)
    assert [[int(module) for module in row] for row in shown["qr"]] == [list(row) for row in modules]


def test_asking_whose_key_it_is_changes_nothing(server):
    sam, new = named(server, "Sam"), server.player()
    key = {"key": shown_to(sam)["key"]}
    assert ok(new.post("/api/me/recover/preview", json=key)) == {"name": "Sam", "is_you": False}
    assert ok(sam.post("/api/me/recover/preview", json=key))["is_you"]
    assert ok(new.get("/api/me"))["name"] is None


def test_a_browser_that_never_had_the_key_gets_another_and_both_work_until_they_are_replaced(server):
    sam, laptop = named(server, "Sam"), server.player()
    written_down = shown_to(sam)
    ok(laptop.post("/api/transfers/accept", json=link_from(sam)))
    second = shown_to(laptop)
    assert second["others"]
    assert second["key"] != written_down["key"]
    assert [ok(whose(server, each))["name"] for each in (written_down, second)] == ["Sam", "Sam"]

    new = ok(sam.post("/api/me/key"))
    assert (shown_to(sam)["key"], shown_to(sam)["others"]) == (new["key"], False)
    for old in written_down, second:
        assert refusal(whose(server, old))[1] == "wrong_key"
    assert ok(whose(server, shown_to(laptop)))["name"] == "Sam"


def test_a_borrowed_phone_never_shows_its_lenders_key(server):
    tablet, gran = named(server, "Ann"), named(server, "Gran")
    anns = shown_to(tablet)
    ok(tablet.post("/api/transfers/accept", json=link_from(gran) | {"merge": False}))
    assert [ok(whose(server, each))["name"] for each in (anns, shown_to(tablet))] == ["Ann", "Gran"]


def test_the_database_holds_neither_the_key_nor_the_cookie_that_opens_it(server):
    sam = named(server, "Sam")
    key, cookie = shown_to(sam)["key"], sam.cookies["ohhell"]
    letters, stored = key.replace("-", ""), everything_stored(server)
    assert not any(secret in stored for secret in (key, letters, letters.encode().hex(), cookie))
    assert unsealed(sealed(letters, cookie), cookie) == letters
    assert unsealed(sealed(letters, cookie), hashed(cookie)) != letters
