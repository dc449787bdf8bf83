"""The Daily Deal over HTTP: what stays hidden until you finish, the one attempt, par and practice."""

import json
import time
from datetime import date, timedelta

import pytest

from ohhell import bots
from ohhell.arena.protocol import read_request
from ohhell.daily.calendar import LAST_ZONE, day_at
from tests.support.player import ok, refusal


@pytest.fixture
def finished(server):
    """Someone who has played today's deal, and their last view of it."""
    sam = server.player("Sam")
    sam.play_daily()
    return sam, sam.play_until("over")


def test_results_and_hidden_cards_are_refused_until_the_hand_is_finished(server, finished):
    sam, view = finished
    jo, result = server.player("Jo"), f"/api/daily/{view['day']}"
    assert refusal(jo.get(result)) == (409, "attempt_open")
    jo.play_daily()
    assert refusal(jo.get(result)) == (409, "attempt_open")
    assert refusal(jo.post(f"{result}/practice")) == (409, "attempt_open")
    assert refusal(jo.get(f"{jo.table}/games/1/hands/1/review")) == (409, "attempt_open")
    sams_practice = ok(sam.post(f"{result}/practice"))
    for table in view, sams_practice:
        assert refusal(jo.get(result, params={"practice": table["id"]})) == (404, "not_found")

    jo.play_until("over")
    assert ok(jo.get(result))["comparison"]["players"] >= 2
    assert [len(hand) for hand in ok(jo.get(f"{jo.table}/games/1/hands/1/review"))["hands"]] == [7] * 4


def test_there_is_one_attempt_which_is_resumed_and_never_dealt_again(server):
    sam = server.player("Sam")
    begun = sam.play_daily()
    sam.act(sam.my_turn())
    resumed = sam.play_daily()
    assert (resumed["id"], resumed["bids"][begun["seat"]] is None) == (begun["id"], False)
    assert ok(sam.get("/api/daily"))["days"] == [{"day": begun["day"], "table": begun["id"], "score": None}]

    over = sam.play_until("over")
    assert sam.play_daily() == over
    assert refusal(sam.send_command("rematch", game=1))[0] == 409
    assert ok(sam.get("/api/daily"))["streak"] == 1


def test_par_is_what_a_player_scores_by_following_the_computers_moves(finished):
    sam, view = finished
    result = ok(sam.get(f"/api/daily/{view['day']}"))
    seat = view["seat"]
    assert list(result["score"].values()) == [view["bids"][seat], view["taken"][seat], view["points"][seat]]
    assert list(result["par"]) == ["easy", "normal", "sharp"]

    sam.table = "/api/tables/" + ok(sam.post(f"/api/daily/{view['day']}/practice"))["id"]
    while (view := sam.until(lambda view: view["legal"] or view["phase"] == "over"))["legal"]:
        sam.do("moves", turn=view["turn"], move=bots.choose("normal", read_request(json.dumps(view)), seed=0))
    practice = ok(sam.get(f"/api/daily/{view['day']}", params={"practice": view["id"]}))
    assert (practice["practice"], practice["score"]) == (True, result["par"]["normal"])
    assert practice["comparison"]["players"] == result["comparison"]["players"] - 1


@pytest.mark.parametrize("days_on", [-1, 1])
def test_there_is_no_deal_before_the_first_day_or_after_today(server, days_on):
    sam = server.player()
    calendar = ok(sam.get("/api/daily"))
    day = date.fromisoformat(calendar["first_day" if days_on < 0 else "today"]) + timedelta(days_on)
    assert refusal(sam.post(f"/api/daily/{day}/practice")) == (404, "not_found")


def test_the_day_is_the_callers_own_if_it_is_today_somewhere(server):
    sam = server.player()
    earliest = str(day_at(time.time() + 600, LAST_ZONE))
    assert ok(sam.post("/api/daily", json={"day": earliest}))["day"] == earliest
    assert ok(sam.get("/api/daily", params={"day": earliest}))["today"] == earliest
    for day in "2020-01-01", "9999-12-31", "soon":
        assert refusal(sam.post("/api/daily", json={"day": day})) == (422, "bad_request")
    assert ok(sam.post("/api/daily", json={}))["day"] == ok(sam.get("/api/daily?day=2020-01-01"))["today"]
