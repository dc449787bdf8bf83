"""People who doze off, wander away, change phones and turn up late."""

import re

from playwright.sync_api import expect

from tests.browser.company import drop_out, gather, plate, play_until_turn_of
from tests.browser.tabs import sees_play
from tests.browser.visitor import SMALL_PHONE


def test_a_player_in_another_browser_gets_their_seat_back_by_approval_from_the_next_hand(visit, server):
    mum, old, new = visit("Mum", size=SMALL_PHONE), server.player("Sam"), visit()
    old.join(mum.api.open_table(friends=True, seats=3, level="easy", rules={"schedule": "2 3"}))
    view = mum.api.do("start")
    play_until_turn_of(0, old)
    mum.arrive(view)
    # A request must reach her even while the bids fill her small screen.
    assert mum.wanted() == "bid"
    drop_out(old)
    expect(plate(mum, "Sam")).to_contain_text("away")
    new.page.goto(f"/join/{view['invite']}")
    new.press("Ask for a seat")
    new.fill("Your name", "sam")
    expect(new.page.get_by_role("radio", name="Sam")).to_be_checked()
    new.check_accessible()
    new.press("Ask the table")
    mum.sees("on another phone?")
    mum.check_accessible()
    mum.press("Allow")
    new.sees("yours from the next hand")
    expect(new.hand).to_have_count(0)
    new.press("Menu")
    new.check_accessible()
    new.press("Close")

    mum.api.play_until("scored")
    mum.press("Next hand")
    expect(new.summary).to_contain_text("ready")
    new.check_accessible()
    new.press("Next hand")
    expect(new.hand).to_have_count(3)
    assert mum.api.view()["names"] == view["names"]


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


def test_a_review_and_a_report_open_over_the_table_and_leave_no_dead_step_in_the_history(visit):
    mum = visit("Mum")
    view = mum.api.open_table(friends=True, seats=3, level="easy", rules={"schedule": "1"})
    mum.api.do("start")
    mum.api.play_until("over")
    mum.page.goto("/")
    mum.arrive(view)
    for close in (lambda: mum.press("Back to the table"), mum.page.go_back):
        mum.press("The last hand")
        mum.press("Review hand")
        mum.sees("Review of hand 1")
        expect(mum.page.locator(".verdict-reason").first).to_be_visible()
        close()
        expect(mum.page).not_to_have_url(re.compile("review="))
    mum.press("Report")
    mum.sees("Your accuracy")
    mum.press("Back to the table")
    expect(mum.page).not_to_have_url(re.compile("report="))
    mum.page.go_back()
    sees_play(mum)
