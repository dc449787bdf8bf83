"""Being the same person on another browser, and ceasing to be on this one."""

from playwright.sync_api import expect

from tests.browser.tabs import sees_play
from tests.browser.visitor import SMALL_PHONE
from tests.support.player import ok


def finish_a_game(visitor):
    visitor.api.open_table(level="easy", rules={"schedule": "1"})
    visitor.api.play_until("over")


def read_key(visitor):
    return visitor.page.locator(".key-letters").inner_text().replace("\n", " ")


def test_a_key_offered_once_brings_a_fresh_browser_the_games_by_a_link_that_leaves_no_trace(visit):
    sam, fresh = visit("Sam"), visit(size=SMALL_PHONE)
    finish_a_game(sam)
    with sam.page.expect_response("**/api/me/key/decline"):
        sam.page.goto("/you")
    sam.press("Keep your games safe")
    key = "-".join(read_key(sam).split())
    sam.check_accessible()
    sam.press("Copy link")
    link = sam.page.evaluate("getSelection().toString()").strip()
    assert link == f"{sam.url}/recover#{key}"
    sam.page.reload()
    sam.sees("Against Easy")
    expect(sam.button("Keep your games safe")).to_have_count(0)

    asked = []
    fresh.page.on("request", lambda request: asked.append(f"{request.url.split('#')[0]} {request.headers}"))
    fresh.page.goto(link)
    fresh.sees("Sam\u2069’s name and games")
    history = fresh.context.new_cdp_session(fresh.page).send("Page.getNavigationHistory")["entries"]
    fresh.press("Bring them here")
    fresh.sees("Welcome back")
    fresh.sees("Against Easy")
    assert key not in str([asked, [entry["url"] for entry in history]])
    sam.press("Settings")
    sam.sees("on this browser and 1 other")


def test_a_borrowed_tablet_changes_hands_in_every_tab_and_goes_back_whole(visit, server):
    tablet, gran = visit("Ann", size=SMALL_PHONE), server.player("Gran")
    gran.open_table(seats=3, level="easy")
    anns_table = tablet.sit_down(level="easy")
    anns_tab, tablet.page = tablet.page, tablet.context.new_page()
    grans_key = gran.post("/api/me/key").json()["key"]

    tablet.page.goto("/recover")
    tablet.page.evaluate("""Object.assign(localStorage, {"pad-names": '["Ann"]', "four-colour": true})""")
    tablet.fill("Your key", grans_key)
    tablet.press("Bring my games here")
    tablet.sees("Whose games are these?")
    tablet.press("Someone else’s")
    tablet.press("Show their key")
    anns_key = read_key(tablet)
    tablet.press("Switch to me")
    tablet.sees("Welcome back, \u2068Gran")
    tablet.sees("Against Easy")
    expect(anns_tab).to_have_url("/")
    assert tablet.page.evaluate("Object.keys(localStorage)") == ["four-colour"]

    tablet.page.goto("/recover")
    tablet.fill("Your key", anns_key)
    tablet.press("Bring my games here")
    tablet.press("Someone else’s")
    tablet.sees("Welcome back, \u2068Ann")
    assert [game["id"] for game in tablet.api.get("/api/games").json()["games"]] == [anns_table["id"]]


def test_a_transfer_link_moves_a_player_once_and_forget_me_leaves_nothing(visit):
    old, new = visit("Sam"), visit()
    old.api.open_table(level="easy")
    link = old.url + ok(old.api.post("/api/transfers"))["path"]

    new.page.goto("/recover")
    new.fill("Your key", link)
    new.press("Bring my games here")
    new.sees("Sam\u2069’s name and games")
    assert ok(new.api.get("/api/me"))["name"] is None
    new.check_accessible()
    new.press("Bring them here")
    new.sees("Against Easy")
    new.page.goto(link)
    new.sees("This link has been used")

    new.page.goto("/settings")
    expect(new.page.get_by_label("Your name")).to_have_value("Sam")
    new.tap(new.page.get_by_label("Four-colour deck"))
    new.press("Forget me")
    new.press("Forget me for good")
    sees_play(new)
    assert new.page.evaluate("localStorage.length") == 0
    assert ok(old.api.get("/api/games"))["games"] == []
