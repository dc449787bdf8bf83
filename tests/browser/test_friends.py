"""Getting a table together and playing at it, each in their own browser, over plain http."""

import re

from playwright.sync_api import expect

from tests.browser.choosing_rules import choose_hands, choose_seats
from tests.browser.company import gather, has_no, join, plate, play_on_screens, seat_list
from tests.browser.tabs import open_tab, sees_play
from tests.browser.visitor import ANIMATED, DESKTOP, SMALL_PHONE
from tests.support.player import ok

NAMES = ["<b>x</b>", "=1+1", "Zoë", "李娜", "مريم", "🦊", "W" * 40, "Christopher", "Christophe", "Jo"]


def test_three_friends_and_a_computer_play_a_whole_game_and_a_rematch(visit):
    mum, sam, zoe = visit(size=DESKTOP), visit(**ANIMATED), visit(size=SMALL_PHONE)
    mum.page.goto("/")
    open_tab(mum, "Together")
    mum.sees("Start a club")
    mum.check_accessible()
    mum.press("Start a table")
    mum.fill("Your name", "Mum")
    mum.press("Open the table")
    code = mum.page.locator(".join-code").inner_text()
    assert not mum.page.evaluate("isSecureContext")

    sam.page.goto(mum.page.get_by_text(re.compile("^http.*/join/")).inner_text())
    zoe.page.goto("/together")
    zoe.press("Join with a code")
    zoe.fill("Code or link", f" {' '.join(code.lower())}")
    zoe.press("Find the table")
    for guest, name in ((sam, "Sam"), (zoe, "Zoë")):
        guest.sees("Mum\u2069’s table")
        guest.fill("Your name", name)
        guest.press("Take a seat")
        guest.sees("You’re in")
    mum.follow_with_api()
    mum.api.do("settings", rules={"schedule": "2"})
    mum.press("Start with 1 computer")

    play_on_screens(mum, sam, zoe)
    totals = sorted(mum.api.view()["totals"], reverse=True)
    for visitor in (mum, sam, zoe):
        expect(visitor.summary.locator("li b")).to_have_text(list(map(str, totals)))
    has_no(sam, "Rematch")

    mum.press("Rematch")
    for visitor in (mum, sam, zoe):
        expect(visitor.summary).to_have_count(0)
    play_on_screens(mum, sam, zoe)
    zoe.sees("Wins this evening")
    zoe.check_accessible()
    mum.press("Change rules or seats")
    expect(seat_list(sam)).to_contain_text(["Mum", "Sam", "Zoë", "Open seat"])


def test_the_host_sets_the_table_and_the_guests_see_it(visit, server):
    mum, sam = visit("Mum", size=SMALL_PHONE), visit("Sam")
    lobby = gather(mum, sam)
    has_no(sam, "by the book")
    choose_seats(mum, 4)
    expect(seat_list(mum)).to_have_count(4)
    mum.tap(mum.page.get_by_role("radio", name="Normal").first)
    expect(seat_list(sam)).to_contain_text(["Mum", "Sam", "Normal", "Normal"])
    mum.tap(seat_list(mum).last)
    mum.tap(mum.page.get_by_role("dialog").get_by_role("radio", name="Sharp"))
    mum.press("Close")
    mum.tap(seat_list(mum).nth(1))
    mum.page.get_by_label("Plays after").select_option("Open seat 3")
    expect(seat_list(sam)).to_contain_text(["Mum", "Normal", "Sam", "Sharp"])
    mum.check_accessible()
    mum.press("Close")
    mum.tap(mum.page.get_by_label("30 s"))
    sam.sees("30 seconds for each move")
    mum.check_accessible()

    choose_hands(mum, "From 7 cards down to 1")
    sam.sees("7 hands")

    mum.press("Sam")
    mum.press("Remove from the table")
    mum.press("Remove")
    sam.sees("No longer at this table")
    assert mum.api.view()["seats"][2]["who"] == "open"
    server.player("Zoë").join(lobby)
    mum.sees("2 of 4 seats taken")

    mum.page.goto("/together")
    mum.press("Start a table")
    expect(mum.page.get_by_role("radio", name="Short")).to_be_checked()


def test_two_people_play_alone_and_tap_twice_wherever_a_nervous_thumb_would(visit):
    gran, sam = visit(size=SMALL_PHONE), visit()

    def twice(visitor, button):
        visitor.press(button)
        visitor.tap_again()

    gran.page.goto("/together")
    twice(gran, "Start a table")
    gran.fill("Your name", "Gran")
    twice(gran, "Open the table")
    choose_seats(gran, 2)
    gran.sees("1 of 2 seats taken")
    gran.follow_with_api()
    lobby = gran.api.do("settings", rules={"schedule": "2 1"})
    sam.page.goto(f"/join/{lobby['invite']}")
    sam.fill("Your name", "Sam")
    twice(sam, "Take a seat")
    twice(gran, "Start the game")

    for heading in ("Hand 1 of 2", "Hand 2 of 2"):
        for visitor in (gran, sam):
            visitor.sees(heading)
        play_on_screens(gran, sam)
        if heading == "Hand 1 of 2":
            twice(gran, "Next hand")
            twice(sam, "Next hand")
    view = gran.api.view()
    assert (view["phase"], view["game"], view["names"]) == ("over", 1, ["Gran", "Sam"])
    assert len(ok(gran.api.get("/api/games"))["games"]) == 1
    totals = [str(total) for total in sorted(view["totals"], reverse=True)]
    expect(sam.summary.locator("li b")).to_have_text(totals)


def test_ten_people_are_seated_under_odd_names_that_stay_text_and_a_tv_shows_no_hand(visit, server):
    host, tv = visit(NAMES[0], size=SMALL_PHONE), visit(size=(1920, 1080))
    lobby = gather(host, rules={"schedule": "1", "blind": True})
    for seats in range(4, 11):
        host.press("More players")
        host.sees(f"1 of {seats} seats taken")
    tv.page.goto("/watch")
    tv.fill("Code or link", lobby["code"])
    tv.press("Show the table")
    others, last = [server.player(name) for name in NAMES[1:-1]], visit(size=SMALL_PHONE)
    for other in others:
        other.join(lobby)
    join(last, lobby, NAMES[-1])
    for visitor in (host, tv):
        expect(seat_list(visitor).locator("bdi")).to_have_text(NAMES)
        visitor.check_fits()
    tv.check_accessible()

    host.press("Start the game")
    for player in (host, last):
        expect(player.page.locator(".blind-card")).to_have_count(9)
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

    host.api.play_until("over", others=[*others, last.api])
    expect(tv.summary.get_by_role("listitem")).to_have_count(3)
    expect(tv.page.get_by_role("complementary").get_by_role("listitem")).to_have_count(10)
    assert sorted(tv.summary.locator("li bdi").all_text_contents()) == sorted(NAMES)


def test_a_wrong_code_a_full_table_and_a_game_begun_each_say_so_and_offer_a_way_on(visit, server):
    late, mum = visit(), server.player("Mum")
    late.page.goto("/join/" + "x" * 16)
    late.sees("This link leads to no table")
    late.fill("Code or link", "help")
    late.press("Find the table")
    late.sees("No code has “E” in it")
    late.check_accessible()

    lobby = mum.open_table(friends=True, seats=3, level="easy")
    late.fill("Code or link", f"Come and play! {late.url}/join/{lobby['invite']}")
    late.press("Find the table")
    late.press("Take a seat")
    late.sees("Type your name")
    late.check_accessible()
    late.fill("Your name", "Lee")
    for name in ("Sam", "Zoë"):
        server.player(name).join(lobby)
    late.press("Take a seat")
    late.sees("This table is full")
    mum.do("settings", seats=4)
    late.sees("There is 1 seat free")
    mum.do("settings", seats=3)
    late.page.reload()

    late.press("Watch")
    late.sees("You are watching")
    mum.do("settings", seats=4)
    expect(late.button("Take a seat")).to_be_visible()
    mum.do("start")
    late.page.goto(f"/join/{lobby['invite']}")
    late.sees("This game has begun")
    expect(late.button("Ask for a seat")).to_be_visible()


def test_the_link_of_a_table_takes_someone_already_seated_straight_in(visit, server):
    sam, lobby = visit(), server.player("Mum").open_table(friends=True)
    join(sam, lobby, "Sam")
    sam.page.goto(f"/join/{lobby['invite']}")
    expect(seat_list(sam)).to_contain_text(["Mum", "Sam", "Open seat", "Open seat"])


def test_the_code_of_a_score_pad_leads_to_following_it(visit, server):
    pad = ok(server.player().post("/api/pads", json={"names": ["Mum", "Sam", "Zoë"]}))
    sam = visit()
    sam.page.goto(f"/join/{pad['code'].lower()}")
    expect(sam.page).to_have_url(f"{sam.url}/pad/{pad['id']}")
    sam.sees("Zoë")


def test_a_host_on_localhost_hands_out_an_address_that_phones_can_reach(visit, start_server):
    server = start_server("--public-url", "http://cards.test:8000")
    mum = visit("Mum", server=server, host="localhost", permissions=["clipboard-read", "clipboard-write"])
    link = f"http://cards.test:8000/join/{gather(mum)['invite']}"
    mum.sees("cards.test:8000/join")
    mum.press("Copy link")
    mum.sees("Copied")
    assert mum.page.evaluate("navigator.clipboard.readText()") == link


def test_on_plain_http_a_link_is_really_copied_or_else_left_selected(visit):
    mum = visit("Mum", size=DESKTOP)
    link = f"{mum.url}/join/{gather(mum)['invite']}"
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
