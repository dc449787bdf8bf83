import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.player import ok, refusal
from tests.support.waiting import eventually


def ask_hint(player, view):
    return player.get(f"{player.table}/hint", params={"turn": view["turn"]})


def hint(player, view):
    return eventually(lambda: (answer := ask_hint(player, view)).is_success and answer.json())


def first_hand(player):
    return f"{player.table}/games/1/hands/1"


def review(player, hand=1):
    path = f"{player.table}/games/1/hands/{hand}/review"
    return eventually(lambda: (found := ok(player.get(path)))["review"] and found)


def sit_at(player, response):
    view = ok(response)
    player.table = f"/api/tables/{view['id']}"
    return view


@pytest.fixture
def solo(server):
    player = server.player("Zoë")
    player.open_table(rules={"schedule": "3 3"}, level="easy")
    return player


def test_a_hand_played_by_its_hints_is_reviewed_as_flawless(solo):
    hints = []
    while (view := solo.until(lambda view: view["legal"] or view["phase"] == "scored"))["legal"]:
        hints.append(hint(solo, view))
        solo.do("moves", turn=view["turn"], move=hints[-1]["move"])
    found = review(solo)
    assert (found["status"], found["review"]["accuracy"]) == ("ready", 100)
    assert all(decision["advice"] in hints for decision in found["review"]["decisions"])
    assert len(found["review"]["chances"]) == 4
    assert found["names"][found["seat"]] == "Zoë"
    assert sorted(card for hand in found["hands"] for card in hand) == sorted(view["plays"])
    assert [trick["winner"] for trick in found["tricks"]] == [trick["winner"] for trick in view["tricks"]]


def test_a_hint_is_for_the_turn_that_the_player_sees(solo):
    view = solo.my_turn()
    solo.act(view)
    assert refusal(ask_hint(solo, view)) == (409, "stale_turn")
    assert refusal(ask_hint(solo, solo.play_until("scored"))) == (409, "out_of_turn")


def test_a_hand_still_being_played_is_neither_reviewed_nor_dealt_again(solo):
    solo.my_turn()
    assert refusal(solo.get(f"{first_hand(solo)}/review")) == (404, "not_found")
    assert refusal(solo.post(f"{first_hand(solo)}/again")) == (404, "not_found")


def test_a_stranger_gets_no_hint_review_or_replay(server, solo):
    view, stranger = solo.play_until("scored"), server.player()
    stranger.table = solo.table
    assert refusal(ask_hint(stranger, view)) == (404, "not_found")
    assert refusal(stranger.get(f"{first_hand(solo)}/review")) == (404, "not_found")
    assert refusal(stranger.post(f"{first_hand(solo)}/again")) == (404, "not_found")


def test_friends_get_no_hints_but_each_a_review_of_their_own_seat(server):
    host, guest, watcher = server.player("Sam"), server.player("Kit"), server.player()
    lobby = host.open_table(friends=True, seats=3, rules={"schedule": "2"})
    guest.join(lobby)
    watcher.watch(lobby)
    assert refusal(ask_hint(host, host.do("start"))) == (403, "no_hints")
    host.play_until("over", others=[guest])
    assert [found["names"][found["seat"]] for found in (review(host), review(guest))] == ["Sam", "Kit"]
    assert refusal(watcher.get(f"{first_hand(host)}/review")) == (403, "not_seated")


def test_a_review_tells_a_minders_moves_from_the_players_own(server):
    host, guest = server.player("Sam"), server.player("Kit")
    guest.join(host.open_table(friends=True, seats=3, rules={"schedule": "3"}))
    guest.do("mind", seat=host.do("start")["names"].index("Kit"))
    host.play_until("over")
    minded, own = (review(player)["review"]["decisions"] for player in (guest, host))
    assert {decision["by_computer"] for decision in minded} == {True}
    assert {decision["by_computer"] for decision in own} == {False}


def test_the_daily_has_no_hints_and_is_reviewed_and_practised_only_once_finished(server):
    player = server.player()
    player.play_daily()
    first = player.my_turn()
    assert refusal(ask_hint(player, first)) == (403, "no_hints")
    assert refusal(player.get(f"{first_hand(player)}/review")) == (409, "attempt_open")
    assert refusal(player.post(f"{first_hand(player)}/again")) == (409, "attempt_open")
    player.play_until("over")
    assert review(player)["day"] == first["day"]
    sit_at(player, player.post(f"{first_hand(player)}/again"))
    again = player.my_turn()
    assert (again["kind"], again["hand"], again["bids"]) == ("practice", first["hand"], first["bids"])
    assert hint(player, again)["move"] in again["legal"]


def test_a_hand_is_played_again_with_the_same_cards_seat_and_trump(solo):
    first = solo.my_turn()
    solo.play_until("scored")
    again = sit_at(solo, solo.post(f"{first_hand(solo)}/again"))
    assert all(again[field] == first[field] for field in ("hand", "seat", "dealer", "turnup", "names"))
    assert solo.play_until("over")["hand_count"] == 1


def test_a_hand_played_again_and_again_remembers_the_game_that_it_came_from(solo):
    origin = {"id": solo.play_until("scored")["id"], "game": 1, "hand": 1}
    for _ in range(2):
        assert sit_at(solo, solo.post(f"{first_hand(solo)}/again"))["came_from"] == origin
        solo.play_until("over")


def test_a_hint_marks_its_hand_as_helped_and_not_the_next(solo):
    view = solo.my_turn()
    assert not view["helped"]
    hint(solo, view)
    assert solo.view()["helped"]
    assert not solo.act(solo.play_until("scored"))["helped"]


def test_a_long_review_gives_its_first_findings_while_it_works_on_the_rest(server):
    player = server.player()
    player.open_table(rules={"schedule": "10"}, level="easy")
    player.play_until("over")
    path = f"{first_hand(player)}/review"
    first = eventually(lambda: (found := ok(player.get(path)))["progress"] and found)
    assert (first["status"], first["review"]) == ("working", None)
    so_far, whole = first["so_far"], review(player)["review"]
    assert so_far["bids"] == whole["bids"]
    assert so_far["decisions"][0] == whole["decisions"][0]


def test_a_review_is_worked_out_once_and_then_read_from_the_database(server, solo):
    table = solo.play_until("scored")["id"]
    with ThreadPoolExecutor(4) as tabs:
        first, *others = tabs.map(lambda _: review(solo), range(4))
    assert others == [first] * 3
    marked = "UPDATE reviews SET review = json_set(review, '$.outlooks[0]', 0.123) WHERE room_id = ?"
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database, database:
        assert database.execute(marked, [table]).rowcount == 1
    assert review(solo)["review"]["chances"][0] == 0.123


def test_a_new_name_shows_in_an_old_review(solo):
    solo.play_until("scored")
    before = review(solo)
    ok(solo.post("/api/me", json={"name": "Zed"}))
    after = review(solo)
    assert (after["names"][after["seat"]], after["review"]) == ("Zed", before["review"])


def test_the_lesson_is_the_same_hand_for_everyone_and_has_hints(server):
    views = []
    for player in (server.player(), server.player()):
        sit_at(player, player.post("/api/lesson"))
        views.append(player.my_turn())
        assert hint(player, views[-1])["move"] == 1
    assert views[0]["kind"] == "lesson"
    assert (views[0]["hand"], views[0]["bids"]) == (views[1]["hand"], views[1]["bids"])


def test_a_play_off_between_two_is_reviewed_and_played_again_from_the_right_seat(server):
    player = server.player("Zoë")

    def in_a_play_off_of_two():
        player.open_table(seats=3, rules={"schedule": "1", "playoff": True}, level="easy")
        if player.play_until("scored", "over")["phase"] == "over":
            return False
        view = player.do("next", turn=player.view()["turn"])
        return len(view["dealt_in"]) == 2 and view["seat"] in view["dealt_in"] and view

    view = eventually(in_a_play_off_of_two)
    player.play_until("scored", "over")
    found = review(player, hand=2)
    assert (found["playoff"], len(found["names"])) == (True, 2)
    assert (found["names"][found["seat"]], found["hands"][found["seat"]]) == ("Zoë", view["hand"])
    again = ok(player.post(f"{player.table}/games/1/hands/2/again"))
    assert (len(again["names"]), again["hand"]) == (2, view["hand"])
