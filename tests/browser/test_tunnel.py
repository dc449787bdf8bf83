"""With a server, "Play without a connection" moves games against the computer onto the phone."""

import re

from playwright.sync_api import expect

from tests.browser.tabs import open_tab, sees_play
from tests.support.player import ok
from tests.support.waiting import eventually

KEPT_ON_PHONE = """async () => [
    ...await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
    ...(await caches.keys()).filter((name) => name.includes("engine")),
    ...Object.keys(localStorage).filter((key) => /^(phone|offline)-/.test(key)),
]"""
CHOSEN = {"rules": '{"schedule": "1 1"}', "solo": '{"seats": 2, "level": "easy"}', "speed": '"fast"'}


def games_of(player):
    return ok(player.get("/api/games"))["games"]


def test_a_game_goes_on_in_a_tunnel_and_reaches_the_server_once(visit, server):
    sam = visit("Sam", host="localhost")
    sam.page.set_default_timeout(90_000)
    ok(sam.api.post("/api/me", json={"name": "Sam"}))
    elsewhere = server.player()
    ok(elsewhere.post("/api/me/recover", json={"key": ok(sam.api.post("/api/me/key"))["key"]}))
    fetched = []
    sam.context.on("request", lambda request: fetched.append(request.url))
    sam.page.goto("/")
    sam.page.evaluate("chosen => Object.assign(localStorage, chosen)", CHOSEN)
    sam.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    sam.context.set_offline(True)
    sam.page.reload()
    sam.sees("Games need the server")
    sam.context.set_offline(False)
    sam.sees("The signal dropped earlier")
    assert [url for url in fetched if "/engine/" in url] == []

    sam.press("Play without a connection")
    sam.tap(sam.page.get_by_role("button", name=re.compile(r"Download \d+ MB")))
    sam.page.get_by_text("now work without a connection").wait_for()
    sam.tap(sam.page.get_by_role("button", name="Play", exact=True))
    assert sam.wanted() == "bid"
    sam.context.set_offline(True)
    assert sam.play_hand() == "scored"
    sam.page.go_back()
    sam.sees("You can play against the computer")
    sam.press("Daily Deal")
    sam.press("Play today’s deal")
    assert sam.play_hand() == "over"
    sam.page.goto("/")
    sam.sees("1-day streak")
    sam.press("Continue")
    sam.press("Next hand")
    sam.page.get_by_role("heading", name="Hand 2 of 2").wait_for()
    assert sam.play_hand() == "over"
    sam.sees(re.compile("Your skill is about|Too soon to tell your skill"))
    sam.press("Challenge a friend")
    expect(sam.page.locator(".share-text")).to_contain_text("/challenge#")
    sam.press("Close")
    assert games_of(elsewhere) == []

    sam.context.set_offline(False)
    (sent,) = eventually(lambda: games_of(elsewhere))
    (challenge,) = eventually(lambda: ok(elsewhere.get("/api/matches"))["matches"])
    assert challenge["challenge"]["own"]
    assert ok(elsewhere.get("/api/daily"))["streak"] == 1
    assert sent["names"][sent["seat"]] == "Sam"
    sam.tap(sam.page.get_by_text("The last hand"))
    sam.press("Take back")
    expect(sam.bids.first).to_be_attached()
    assert sam.play_hand() == "over"
    eventually(lambda: games_of(elsewhere)[0]["version"] > sent["version"])
    assert [game["id"] for game in games_of(elsewhere)] == [sent["id"]]

    sam.press("Play again")
    expect(sam.bids.first).to_be_attached()
    assert sam.play_hand() == "scored"
    sam.page.go_back()
    sees_play(sam)
    open_tab(sam, "You")
    expect(sam.page.locator(".game-list li")).to_have_count(2)

    sam.press("Settings")
    sam.press("Sign this browser out")
    sam.sees("is ended, with its scores so far")
    sam.press("Sign out")
    sees_play(sam)
    assert [(game["ended_early"], game["hands_played"]) for game in games_of(elsewhere)] == [
        (True, 1),
        (False, 2),
    ]
    assert sam.page.evaluate(KEPT_ON_PHONE) == []
