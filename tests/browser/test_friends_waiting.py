"""A table waits for its people, and whoever is there can always move it on."""

import re

from playwright.sync_api import expect

from tests.browser.company import gather, has_no, naming, play_until_turn_of, seat_list


def test_a_host_who_dozes_with_her_page_open_can_be_minded_after_two_minutes_and_then_removed(visit, server):
    mum, sam = server.player("Mum"), visit("Sam")
    lobby = sam.api.join(mum.open_table(friends=True, seats=3, level="easy"))
    with mum.socket():
        sam.arrive(mum.do("start"))
        play_until_turn_of(0, sam.api)
        sam.sees(naming("Waiting for {Mum}"))
        has_no(sam, "Let a computer play")

        server.age(lobby["id"], 121)
        sam.sees(naming("The table has waited two minutes for {Mum}"))
        sam.press("Let a computer play")
        assert mum.until(lambda view: view["has_bid"][0])
        for button in ("Menu", "Take charge", "Mum", "Remove from the table", "Remove"):
            sam.press(button)
        expect(seat_list(sam)).to_contain_text(["computer", "you · host", "computer"])


def test_a_big_screen_in_the_hosts_own_browser_does_not_keep_her_present(visit, server):
    mum, sam = visit("Mum"), server.player("Sam")
    sam.join(gather(mum))
    with mum.context.expect_page() as opened:
        mum.press("Show it on this screen")
    seats = opened.value.get_by_role("list", name="Seats").get_by_role("listitem")
    expect(seats).to_contain_text(["Mum", "Sam", "Open seat"])
    mum.page.close()
    expect(seats.first).to_have_text(re.compile("Mum host · away"))
    assert sam.view()["may_host"]
