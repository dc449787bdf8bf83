"""Getting a table together and playing at it, each in their own browser, over plain http."""

import re

from playwright.sync_api import expect

from tests.browser.company import gather, has_no, naming, plate, play_on_screens, seat_list
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.support.player import ok

NAMES = ["<b>x</b>", "=1+1", "Zoë", "李娜", "مريم", "🦊", "W" * 40, "Christopher", "Christophe", "Jo"]


def test_friends_and_a_computer_play_a_game_and_a_rematch(visit, server):
    mum, sam, zoe = visit(size=DESKTOP), visit(size=SMALL_PHONE), server.player("Zoë")
    mum.page.goto("/together")
    mum.sees("Start a club")
    mum.check_accessible()
    mum.press("Start a table")
    mum.fill("Your name", "Mum")
    mum.press("Open the table")
    code = mum.page.locator(".join-code").inner_text()
    assert not mum.page.evaluate("isSecureContext")
    mum.follow_with_api()
    zoe.join(mum.api.do("settings", rules={"schedule": "2"}))

    sam.page.goto("/join/" + "x" * 16)
    sam.sees("This link leads to no table")
    sam.fill("Code or link", "help")
    sam.press("Find the table")
    sam.sees("No code has “E” in it")
    sam.check_accessible()
    sam.fill("Code or link", f" {' '.join(code.lower())}")
    sam.press("Find the table")
    sam.sees(naming("{Mum}’s table"))
    sam.press("Take a seat")
    sam.sees("Type your name")
    sam.check_accessible()
    sam.fill("Your name", "Sam")
    sam.press("Take a seat")
    sam.sees("You’re in")
    sam.follow_with_api()
    mum.press("Start with 1 computer")

    play_on_screens(mum, sam, others=[zoe])
    totals = sorted(mum.api.view()["totals"], reverse=True)
    for visitor in (mum, sam):
        expect(visitor.summary.locator("li b")).to_have_text(list(map(str, totals)))
    has_no(sam, "Rematch")

    mum.press("Rematch")
    expect(sam.summary).to_have_count(0)
    mum.api.play_until("over", others=[sam.api, zoe])
    sam.sees("Wins this evening")
    sam.check_accessible()
    mum.press("Change rules or seats")
    expect(seat_list(sam)).to_contain_text(["Mum", "Zoë", "Sam", "Open seat"])


def test_two_people_play_alone_and_tap_twice_wherever_a_nervous_thumb_would(visit):
    gran, sam = visit(size=SMALL_PHONE), visit()

    def twice(visitor, button):
        visitor.press(button)
        visitor.tap_again()

    gran.page.goto("/together")
    twice(gran, "Start a table")
    gran.fill("Your name", "Gran")
    twice(gran, "Open the table")
    gran.sees("Who’s playing")
    gran.follow_with_api()
    gran.api.do("settings", seats=2, rules={"schedule": "1 1"})
    sam.page.goto(gran.page.get_by_text(re.compile("^http.*/join/")).inner_text())
    sam.fill("Your name", "Sam")
    twice(sam, "Take a seat")
    twice(gran, "Start the game")
    play_on_screens(gran, sam)
    for visitor in (gran, sam):
        twice(visitor, "Next hand")
    gran.sees("Hand 2 of 2")
    sam.follow_with_api()
    view = gran.api.play_until("over", others=[sam.api])
    assert (view["phase"], view["game"], view["names"]) == ("over", 1, ["Gran", "Sam"])
    assert len(ok(gran.api.get("/api/games"))["games"]) == 1
    totals = [str(total) for total in sorted(view["totals"], reverse=True)]
    expect(sam.summary.locator("li b")).to_have_text(totals)


def test_ten_people_are_seated_under_odd_names_that_stay_text_and_a_tv_shows_no_hand(visit, server):
    host, tv = visit(NAMES[0], size=SMALL_PHONE), visit(size=(1920, 1080))
    lobby = host.api.open_table(friends=True, seats=10, rules={"schedule": "1", "blind": True})
    others = [server.player(name) for name in NAMES[1:]]
    for other in others:
        other.join(lobby)
    host.arrive(lobby)
    tv.page.goto("/watch")
    tv.fill("Code or link", lobby["code"])
    tv.press("Show the table")
    for visitor in (host, tv):
        expect(seat_list(visitor).locator("bdi")).to_have_text(NAMES)
        visitor.check_accessible()
    host.tap(seat_list(host).last)
    host.sees("Plays after")
    host.check_accessible()
    host.press("Close")

    host.press("Start the game")
    expect(host.page.locator(".blind-card")).to_have_count(9)
    for name in NAMES:
        expect(plate(tv, name)).to_be_in_viewport(ratio=1)
    expect(tv.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert tv.page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") > 20
    tv.sees(lobby["code"])
    tv.check_fits()
    # The host's own browser is sent nine cards, and as a big screen must show none of them either.
    host.page.goto(f"/watch/{lobby['invite']}")
    for screen in (tv, host):
        screen.sees("Waiting for")
        expect(screen.page.locator(".blind-card, .held")).to_have_count(0)

    host.page.close()
    host.api.play_until("over", others=others)
    expect(tv.summary.get_by_role("listitem")).to_have_count(3)
    expect(tv.page.get_by_role("complementary").get_by_role("listitem")).to_have_count(10)
    assert sorted(tv.summary.locator("li bdi").all_text_contents()) == sorted(NAMES)


def test_a_host_on_localhost_hands_out_the_public_address_and_swears_by_the_title(visit, start_server):
    server = start_server("--public-url", "http://cards.test:8000", "--title", "Oh Well")
    mum = visit("Mum", server=server, host="localhost", permissions=["clipboard-read", "clipboard-write"])
    link = f"http://cards.test:8000/join/{gather(mum)['invite']}"
    mum.sees("cards.test:8000/join")
    mum.press("Copy link")
    mum.sees("Copied")
    assert mum.page.evaluate("navigator.clipboard.readText()") == link
    mum.api.do("start")
    mum.press("Say something")
    expect(mum.button("Oh Well!")).to_be_visible()


def test_on_plain_http_a_link_is_really_copied_or_else_left_selected(visit):
    mum = visit("Mum", size=DESKTOP)
    link = f"{mum.url}/join/{gather(mum)['invite']}"
    mum.sees("Works from anywhere")
    mum.press("Copy link")
    mum.sees("Copied")
    mum.page.goto("/join")
    mum.page.get_by_label("Code or link").press("ControlOrMeta+v")
    expect(mum.page.get_by_label("Code or link")).to_have_value(link)

    mum.press("Find the table")
    mum.page.evaluate("() => { document.execCommand = () => false }")
    mum.press("Copy link")
    mum.sees("copy it by hand")
    has_no(mum, "Copied")
    assert mum.page.evaluate("getSelection().toString()").strip() == link
