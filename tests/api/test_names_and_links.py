"""The name that a player has before giving one, when one that they type is kept, and links that are cut."""

import pytest

from tests.support.player import ok, refusal


def test_with_no_name_a_table_its_sheet_and_its_download_say_you_in_the_readers_language(server):
    sam = server.player()
    assert sam.open_table(level="easy", rules={"schedule": "1"})["names"][0] == "You"
    sam.play_until("over")
    sam.headers["Accept-Language"] = "fr"
    assert sam.view()["names"][0] == ok(sam.get(f"{sam.table}/games/1/sheet"))["names"][0] == "Vous"
    download = sam.get(f"{sam.table}/games/1/sheet.csv").text
    assert ("Vous" in download, "You" in download) == (True, False)


def test_a_name_is_kept_only_if_the_request_that_it_came_with_succeeds(server):
    mum, sam = server.player("Mum"), server.player()
    ok(sam.post("/api/me", json={"name": "Sam"}))
    full = mum.open_table(friends=True, seats=2)
    server.player("Jo").join(full)
    refused = {
        "/api/join": {"invite": full["invite"], "name": "Typo"},
        "/api/tables": {"name": "Typo", "seats": 10, "rules": {"schedule": "9"}},
    }
    for path, body in refused.items():
        assert sam.post(path, json=body).is_client_error
        assert ok(sam.get("/api/me"))["name"] == "Sam"
    ok(sam.post("/api/join", json={"invite": mum.open_table(friends=True)["invite"], "name": "Sammy"}))
    assert ok(sam.get("/api/me"))["name"] == "Sammy"


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"invite": "3xjeuwzkw"}, "This link leads to no table"),
        ({"invite": "3xje"}, "This link leads to no table"),
        ({"code": "https://cards.example/join/3xjeuw"}, "This link leads to no table"),
        ({"code": "BCD"}, "A code has four letters"),
    ],
)
def test_a_link_that_was_cut_short_is_not_taken_for_a_code(server, sent, cause):
    answer = server.player().post("/api/knock", json=sent)
    assert (refusal(answer), cause in answer.json()["message"]) == ((404, "wrong_code"), True)
