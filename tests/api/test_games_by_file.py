"""Saving games and bringing them in, over HTTP."""

import json
from pathlib import Path

from ohhell.documents.file import LARGEST_FILE
from ohhell.service.documents import SMALL_FILE
from tests.support.player import ok, refusal

SAVED = json.loads((Path(__file__).parents[1] / "formats" / "games_1.json").read_bytes())


def test_a_large_file_comes_in_and_goes_out_again(server):
    zoe = server.player()
    file = SAVED | {"games": [SAVED["games"][0] | {"game": number} for number in range(1, 81)]}
    assert len(json.dumps(file)) > SMALL_FILE
    assert ok(zoe.post("/api/me/import", json=file))["games"] == 80

    listed = ok(zoe.get("/api/games"))
    assert (listed["finished"], listed["hands"], listed["resume"]) == (80, 240, None)
    saved = zoe.get("/api/me/export")
    assert saved.headers["content-disposition"].endswith(".json")
    assert sorted(saved.json()["games"], key=lambda game: game["game"]) == file["games"]
    assert ok(zoe.post("/api/me/import", content=saved.content))["known"] == 80

    one = "/api/tables/{id}/games/{game}/export".format_map(listed["games"][0])
    assert ok(zoe.get(one))["games"] == [file["games"][listed["games"][0]["game"] - 1]]
    assert server.player().get(one).status_code == 404


def test_a_daily_result_of_other_cards_makes_a_streak_and_is_not_on_a_clubs_board(server):
    zoe = server.player()
    club = ok(zoe.post("/api/clubs", json={"name": "Fridays", "you": "Zoë"}))
    today = SAVED["games"][-1] | {"day": ok(zoe.get("/api/daily"))["today"]}
    assert ok(zoe.post("/api/me/import", json=SAVED | {"games": [today]}))["dailies"] == 1
    assert ok(zoe.get("/api/daily"))["streak"] == 1
    board = ok(zoe.get(f"/api/clubs/{club['id']}/daily"))
    assert (board["today"], board["week"]) == ([], [])


def test_a_file_past_the_limit_is_refused(server):
    megabytes = (bytes(1024**2) for _ in range(LARGEST_FILE // 1024**2 + 1))
    answer = server.player().post("/api/me/import", content=megabytes)
    assert refusal(answer) == (413, "too_large")
    assert "50 MB" in answer.json()["message"]
