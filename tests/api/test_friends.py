"""Friends at one table, through the API of a real server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from ohhell.rules import Deal
from ohhell.storage.engine import open_engine
from ohhell.storage.schema import deals
from tests.support.player import ok, pushed, refusal, reply
from tests.support.strategies import known_cards


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def joining(player, **invitation):
    return lambda: player.post("/api/join", json={"name": player.name, **invitation})


def test_a_wrong_code_a_full_table_and_a_game_begun_each_have_their_own_message(server):
    host, late = server.player("Mum"), server.player("Late")
    lobby = host.open_table(friends=True, seats=3)
    answers = [joining(late, code="BBBB")()]
    for name in "Sam", "Jo":
        server.player(name).join(lobby)
    answers.append(joining(late, code=lobby["code"])())
    host.do("start")
    answers.append(joining(late, invite=lobby["invite"])())
    assert [refusal(answer) for answer in answers] == [
        (404, "wrong_code"),
        (409, "table_full"),
        (409, "already_begun"),
    ]
    assert len({answer.json()["message"] for answer in answers}) == 3


def test_lower_case_spaces_and_a_pasted_link_all_join_and_joining_twice_takes_one_seat(server):
    lobby, sam = server.player("Mum").open_table(friends=True), server.player("Sam")
    for typed in " ".join(lobby["code"].lower()), f"{server.url}/join/{lobby['invite']} ":
        assert ok(joining(sam, code=typed)())["seat"] == 1
    assert ok(sam.post("/api/knock", json={"invite": lobby["invite"]}))["names"] == ["Mum", "Sam"]


def test_two_people_racing_for_the_last_seat_leave_one_seated(server):
    host = server.player("Mum")
    lobby = host.open_table(friends=True, seats=3)
    server.player("Sam").join(lobby)
    answers = at_once(*(joining(server.player(name), code=lobby["code"]) for name in ("Jo", "Kit")))
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert refusal(lost) == (409, "table_full")
    assert host.view()["names"] == ok(won)["names"]


def test_a_join_racing_the_start_is_either_dealt_in_or_told(server):
    for _ in range(5):
        host = server.player("Mum")
        lobby = host.open_table(friends=True, level="easy")
        joined, started = at_once(
            joining(server.player("Sam"), code=lobby["code"]), lambda h=host: h.do("start")
        )
        assert ("Sam" in started["names"]) == (joined.status_code == 200)
        assert joined.status_code == 200 or refusal(joined) == (409, "already_begun")


def test_a_link_has_a_preview_that_takes_no_seat_and_keeps_names_as_text(server):
    host = server.player('<b>"x"</b>')
    lobby = host.open_table(friends=True)
    page = server.player().get(f"/join/{lobby['invite']}").text
    assert 'og:title" content="&lt;b&gt;&quot;x&quot;&lt;/b&gt; invites you to play Oh Hell"' in page
    assert f'og:image" content="{server.url}/preview.png"' in page
    assert host.view()["version"] == lobby["version"]


def test_someone_removed_loses_their_socket_and_a_closed_lobbys_link_leads_nowhere(server):
    host, sam = server.player("Mum"), server.player("Sam")
    lobby = host.open_table(friends=True)
    sam.join(lobby)
    with sam.socket() as socket:
        pushed(socket)
        host.do("unseat", seat=1)
        with pytest.raises(ConnectionClosed, match="4404"):
            pushed(socket, lambda view: False)
    for route in "join", "watch", "knock":
        assert refusal(sam.post(f"/api/{route}", json={"code": lobby["code"]})) == (403, "removed")
    host.do("leave")
    assert refusal(joining(sam, invite=lobby["invite"])()) == (404, "wrong_code")
    assert ok(host.get("/api/games"))["games"] == []


def test_the_name_given_in_asking_for_a_seat_is_kept_for_next_time(server):
    host, new_phone = server.player("Mum"), server.player()
    new_phone.watch(host.open_table(friends=True, level="easy"))
    host.do("start")
    new_phone.do("ask", seat=1, name=" Sam ")
    assert ok(new_phone.get("/api/me"))["name"] == "Sam"


def test_only_someone_who_played_over_half_of_the_hands_played_most(server):
    host, guest = server.player("Mum"), server.player("Sam")
    guest.join(host.open_table(friends=True, seats=2, rules={"schedule": "1 1"}))
    host.do("start")
    host.play_until("scored", others=[guest])
    guest.do("leave")
    host.play_until("over")
    for player, played_most in (host, True), (guest, False):
        (listed,) = ok(player.get("/api/games"))["games"]
        sheet = ok(player.get(f"{player.table}/games/1/sheet"))
        assert listed["played_most"] == sheet["played_most"] == played_most


def test_a_closed_socket_shows_as_away_and_a_new_one_as_back(server):
    host, sam = server.player("Mum"), server.player("Sam")
    sam.join(host.open_table(friends=True))
    with host.socket() as hers:
        for _ in range(2):
            before = host.view()["version"]
            with sam.socket() as his:
                here = pushed(
                    his, lambda view, v=before: view["version"] > v and not view["seats"][1]["away"]
                )
            assert pushed(
                hers, lambda view, v=here["version"]: view["version"] > v and view["seats"][1]["away"]
            )


def test_a_big_screen_in_the_hosts_own_browser_is_only_ever_a_watcher(server):
    host, sam = server.player("Mum"), server.player("Sam")
    lobby = host.open_table(friends=True, level="easy")
    sam.join(lobby)
    host.do("start")
    assert ok(host.post("/api/watch", json={"code": lobby["code"], "screen": True}))["hand"] == []
    with sam.socket(), host.socket("?screen=true") as tv:
        with host.socket() as game:
            version = reply(game, "react", {"reaction": "ha"})[0]["version"]
        view = pushed(tv, lambda view: view["version"] >= version and view["seats"][0]["away"])
        assert (view["seat"], view["hand"], view["may_host"]) == (None, [], False)
        assert reply(tv, "end", {"game": 1})[0]["reason"] == "not_seated"


def test_seven_phones_and_a_tv_on_one_address_reconnect_together(server):
    home = {"X-Forwarded-For": "one household"}
    host, *guests, tv = [server.player(f"Player {number}", headers=home) for number in range(8)]
    lobby = host.open_table(friends=True, seats=7)
    at_once(*(lambda guest=guest: guest.join(lobby) for guest in guests), lambda: tv.watch(lobby))

    def reconnect(phone):
        for _ in range(5):
            with phone.socket() as socket:
                seat = pushed(socket)["seat"]
        return seat

    seats = at_once(*(lambda phone=phone: reconnect(phone) for phone in (host, *guests, tv)))
    assert set(seats) == {*range(7), None}


class Eavesdropper:
    """Keeps every byte that one browser is sent."""

    def __init__(self, player):
        self.player, self.heard = player, []
        player.event_hooks["response"] = [
            lambda answer: self.heard.append((answer.read().decode(), str(answer.headers)))
        ]

    def drain(self, socket, version):
        while True:
            self.heard.append((text := socket.recv(30), ""))
            if json.loads(text)["version"] >= version:
                return


def test_no_byte_sent_to_a_seat_or_a_watcher_names_a_card_that_they_may_not_know(server):
    mum, sam, tv = players = [server.player(name) for name in ("Mum", "Sam", "TV")]
    listeners = [Eavesdropper(player) for player in players]
    lobby = mum.open_table(friends=True, level="easy", rules={"schedule": "3 1 2 1", "blind": True})
    sam.join(lobby)
    tv.watch(lobby)
    view = mum.do("start")
    while view["phase"] != "over":
        with ExitStack() as sockets:
            opened = [sockets.enter_context(player.socket()) for player in players]
            for player in mum, sam, mum, sam:
                view = player.act(player.view())
                player.send_command("moves", turn=view["turn"] - 1, move="no such card")
            for listener, socket in zip(listeners, opened, strict=True):
                listener.drain(socket, view["version"])
                for path in f"{mum.table}/games/1/sheet", f"{mum.table}/games/1/sheet.csv", "/api/games":
                    listener.player.get(path)

    engine = open_engine(server.database)
    with engine.connect() as connection:
        query = select(deals.c.notation).where(deals.c.room_id == lobby["id"]).order_by(deals.c.number)
        played = [Deal.parse(line) for line in connection.scalars(query)]
    engine.dispose()

    for listener, seat in zip(listeners, (0, 1, None), strict=True):
        blind_views = 0
        for body, headers in listener.heard:
            view, allowed = json.loads(body) if body.startswith("{") else {}, set()
            if view.get("turn") is not None and view["hand_number"]:
                deal = played[view["hand_number"] - 1]
                cards_played = (
                    view["turn"] - sum(4 + len(d.plays) for d in played[: view["hand_number"] - 1]) - 4
                )
                allowed = known_cards(replace(deal, plays=deal.plays[: max(cards_played, 0)]), seat)
                blind_views += deal.blind and cards_played < 4
            assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", body + headers)) <= allowed, body
        assert blind_views
