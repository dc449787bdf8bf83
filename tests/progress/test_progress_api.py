"""Reports, progress and practice, for someone who always bids as high as they may."""

from statistics import fmean

import pytest
from sqlalchemy import func, select

from ohhell.storage.engine import open_engine
from ohhell.storage.schema import hands_played
from tests.formats.test_formats import TOKENS, fill
from tests.support.player import ok, refusal
from tests.support.waiting import eventually

ONE_CARD_HANDS = " ".join(["1"] * 24)


def overbid(player, others=()):
    """Plays the game out."""

    def is_over():
        for each in player, *others:
            view = each.view()
            each.act(view | {"legal": view["legal"][-1:]})
        return view["phase"] == "over"

    eventually(is_over, 120)


def ready(player, path):
    return eventually(lambda: (found := ok(player.get(path)))["status"] == "ready" and found, 120)


def report(player):
    return ready(player, f"{player.table}/games/1/report")


def progress(player):
    return ready(player, "/api/progress")


def answer(player, mistake, right, **body):
    """It prefers an answer that is not the coach's own."""
    fitting = (each for each in mistake["answers"] if (each["cost"] == 0) == right)
    move = min(fitting, key=lambda each: each["verdict"] == "best")["move"]
    path = f"/api/tables/{mistake['id']}/games/{mistake['game']}/hands/{mistake['hand']}/practice"
    assert player.post(path, json={"move": move, **body}).status_code == 204


@pytest.fixture
def sam(server):
    return server.player("Sam")


def test_a_report_agrees_with_the_reviews_of_its_hands(sam):
    sam.open_table(level="easy", rules={"schedule": "4 3 4"})
    overbid(sam)
    found = report(sam)
    reviews = [ready(sam, f"{sam.table}/games/1/hands/{number}/review")["review"] for number in (1, 2, 3)]
    assert [hand["accuracy"] for hand in found["hands"]] == [review["accuracy"] for review in reviews]
    assert found["accuracy"] == round(fmean(review["accuracy"] for review in reviews))
    assert found["bidding"] == round(fmean(hand["bidding"] for hand in found["hands"])) < 100

    faults = [each for review in reviews for each in review["decisions"] if each["cost"]]
    made = [
        next(each for each in one["answers"] if each["move"] == one["move"]) for one in found["costliest"]
    ]
    assert made == sorted(faults, key=lambda each: -each["points_lost"])[:3]


def test_every_costly_choice_comes_back_until_it_gets_a_sound_answer(sam):
    sam.open_table(level="easy", rules={"schedule": "6 6", "missed": "5 * taken"})
    overbid(sam)
    costliest = report(sam)["costliest"]
    reviews = {number: ready(sam, f"{sam.table}/games/1/hands/{number}/review") for number in (1, 2)}
    costly = [
        (number, each["trick"])
        for number, hand in reviews.items()
        for each in hand["review"]["decisions"]
        if each["cost"]
    ]
    assert len(costly) > len(reviews)
    assert ok(sam.get("/api/practice"))["mistakes"] == costliest

    practised = []
    while mistakes := ok(sam.get("/api/practice"))["mistakes"]:
        trick = mistakes[-1]["answers"][0]["trick"]
        assert (mistakes[-1]["hand"], trick) not in practised
        practised.append((mistakes[-1]["hand"], trick))
        answer(sam, mistakes[-1], right=True, trick=trick)
    assert sorted(practised) == costly


def test_only_someone_who_played_a_hand_has_a_report(server, sam):
    sam.open_table(level="easy", rules={"schedule": "2"})
    path = f"{sam.table}/games/1/report"
    assert refusal(sam.get(path))[1] == "not_seated"
    overbid(sam)
    assert refusal(server.player().get(path)) == (404, "not_found")
    pad = ok(sam.post("/api/pads", json={"names": ["Sam", "Jo", "Kit"]}))
    assert refusal(sam.get(f"/api/tables/{pad['id']}/games/1/report"))[1] == "score_pad"


def test_a_helped_hand_is_in_the_report_but_not_in_progress(sam):
    assert (progress(sam)["hands"], progress(sam)["accuracy"]) == (0, None)
    sam.open_table(level="easy", rules={"schedule": "2 1"})
    turn = sam.my_turn()["turn"]
    eventually(lambda: sam.get(f"{sam.table}/hint", params={"turn": turn}).is_success)
    overbid(sam)
    first, second = report(sam)["hands"]
    assert (first["helped"], second["helped"]) == (True, False)
    page = progress(sam)
    assert (page["hands"], page["hands_needed"], page["accuracy"]) == (1, 19, second["accuracy"])


def test_results_are_kept_apart_by_the_computers_level(sam):
    for level in "normal", "easy", "easy":
        sam.open_table(level=level, rules={"schedule": "1"})
        overbid(sam)
    page = progress(sam)
    assert [(each["company"], each["finished"]) for each in page["results"]] == [("easy", 2), ("normal", 1)]
    assert [game["company"] for game in page["games"]] == ["normal", "easy", "easy"]


def test_a_habit_is_told_and_practised_and_goes_with_the_person(start_server, database_url):
    server = start_server(database=database_url)
    sam, jo, new_phone = server.player("Sam"), server.player("Jo"), server.player()
    jo.join(sam.open_table(friends=True, level="easy", rules={"schedule": ONE_CARD_HANDS}))
    sam.do("start")
    overbid(sam, [jo])
    page = progress(sam)
    assert [habit["id"] for habit in page["habits"]] == ["overbidding"]
    assert report(sam)["habit"] == page["habits"][0]

    run = ok(sam.get("/api/practice", params={"habit": "overbidding"}))
    mistake = run["mistakes"][0]
    assert ok(sam.get("/api/practice", params={"habit": "ducking-low"}))["mistakes"] == []
    answer(sam, mistake, right=False)
    answer(new_phone, mistake, right=True)
    assert mistake in ok(sam.get("/api/practice"))["mistakes"]
    answer(sam, mistake, right=True)
    assert mistake not in ok(sam.get("/api/practice"))["mistakes"]
    assert ok(sam.get("/api/practice/fresh?habit=overbidding"))["answers"][0]["trick"] == 0

    token = ok(sam.post("/api/transfers"))["path"].removeprefix("/transfer/")
    ok(new_phone.post("/api/transfers/accept", json={"token": token}))
    assert progress(new_phone) == page

    assert progress(jo)["hands"] == 24
    ok(new_phone.post("/api/me/forget"))
    engine = open_engine(database_url)
    with engine.connect() as connection:
        assert connection.scalar(select(func.count(hands_played.c.grade))) == 24
    engine.dispose()
    assert (progress(new_phone)["hands"], progress(jo)["hands"]) == (0, 24)


def test_a_habit_that_the_coach_does_not_know_is_refused(sam):
    assert refusal(sam.get("/api/practice", params={"habit": "whistling"}))[1] == "bad_request"


def test_games_from_an_earlier_release_are_graded_when_asked_for(start_server, tmp_path):
    fill(f"sqlite:///{tmp_path}/games.db", 2, tmp_path)
    zoe = start_server().player(cookies={"ohhell": TOKENS[0]})
    games = progress(zoe)["games"]
    assert games
    for game in games:
        path = f"/api/tables/{game['id']}/games/{game['game']}"
        review = ready(zoe, f"{path}/hands/1/review")["review"]
        assert ready(zoe, f"{path}/report")["hands"][0]["accuracy"] == review["accuracy"]
