"""People who doze off, wander away, change phones and turn up late."""

import re

from playwright.sync_api import expect

from tests.browser.company import drop_out, gather, plate, play_until_turn_of, seat_list
from tests.browser.tabs import sees_play
from tests.browser.visitor import SMALL_PHONE
from tests.support.waiting import eventually


def test_a_computer_minds_the_seat_of_someone_who_vanishes_until_they_return(visit):
    mum, sam = visit("Mum"), visit("Sam")
    view = gather(mum, sam, start=True)
    play_until_turn_of(1, mum.api)
    mum.sees(re.compile("Waiting for .Sam"))
    sam.page.goto("about:blank")
    expect(plate(mum, "Sam")).to_contain_text("away")
    mum.check_accessible()
    mum.press("Let a computer play")
    expect(plate(mum, "Sam")).to_contain_text("computer")
    assert mum.api.until(lambda view: view["has_bid"][1])

    sam.arrive(view)
    mum.sees("Sam is back")
    sam.press("Menu")
    sam.check_accessible()
    sam.press("Sam you")
    sam.press("Let a computer mind it")
    expect(plate(mum, "Sam")).to_contain_text("computer")
    expect(sam.page.get_by_role("dialog")).to_have_count(1)
    sam.press("Close")
    sam.press("Take my seat back")
    expect(plate(mum, "Sam")).not_to_contain_text("computer")


def test_a_player_in_another_browser_gets_their_seat_back_by_approval_from_the_next_hand(visit, server):
    mum, old, new = visit("Mum", size=SMALL_PHONE), server.player("Sam"), visit()
    old.join(gather(mum, rules={"schedule": "2 3"}))
    view = mum.api.do("start")
    play_until_turn_of(0, old)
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
    new.sees("Waiting for an answer")
    mum.press("Refuse")
    new.sees("You didn’t get that seat")

    new.page.goto(f"/join/{view['invite']}")
    new.press(re.compile("I’m .Sam"))
    mum.sees("on another phone?")
    mum.press("Allow")
    mum.sees("Mum gave Sam")
    new.sees("yours from the next hand")
    expect(new.hand).to_have_count(0)
    mum.api.play_until("scored")
    for visitor in (mum, new):
        visitor.press("Next hand")
    expect(new.hand).to_have_count(3)
    assert mum.api.view()["names"] == view["names"]


def test_in_the_lobby_a_namesake_of_someone_away_is_offered_that_seat(visit, server):
    mum, old, new = visit("Mum"), server.player("Sam"), visit()
    lobby = old.join(gather(mum))
    drop_out(old)
    expect(seat_list(mum).nth(1)).to_contain_text("away")
    new.page.goto(f"/join/{lobby['invite']}")
    new.fill("Your name", "Sam")
    new.press("Ask for my seat back")
    mum.press("Allow")
    new.sees("You’re in")
    expect(seat_list(mum).locator("bdi")).to_have_text(["Mum", "Sam", "Open seat"])


def test_someone_reading_a_review_is_still_at_the_table_and_is_told_of_their_turn(visit, server):
    sam, mum = visit("Sam"), server.player("Mum")
    mum.join(gather(sam, rules={"schedule": "1 3"}))
    sam.api.do("start")
    eventually(lambda: [player.act(player.view())["hand_number"] for player in (sam.api, mum)] == [2, 2])
    play_until_turn_of(1, sam.api)
    sam.press("Scores")
    sam.press("Review hand 1")
    sam.sees("Hand 2 has begun")
    sam.sees("Chance of making")
    assert not mum.view()["seats"][0]["away"]
    play_until_turn_of(0, mum)
    sam.sees("It’s your turn")
    sam.press("Back to the table")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)


def test_the_table_shows_the_clock_reactions_and_who_is_ready(visit, start_server):
    # Slow enough that the countdown between hands cannot run out during the test.
    server = start_server("--title", "Oh Well", pace=3)
    mum, sam, zoe = visit("Mum", server=server), visit("Sam", server=server), server.player("Zoë")
    zoe.join(gather(mum, sam, speed="fast", rules={"schedule": "1 1"}))
    mum.api.do("settings", clock=60)
    mum.press("Start the game")
    expect(sam.page.locator(".seat-to-move").get_by_role("timer")).to_have_text(re.compile(r"^[1-6]\d$"))
    sam.press("Say something")
    sam.press("Hmm")
    expect(plate(mum, "Sam")).to_contain_text("Hmm")

    zoe.act(mum.api.play_until("scored", others=[sam.api, zoe]))
    expect(sam.summary).to_be_visible()
    sam.press("Oh Well!")
    mum.sees("“Oh Well!”")
    mum.press("Next hand")
    expect(mum.button(re.compile("Waiting for .Sam.$"))).to_be_disabled()
    expect(sam.summary.get_by_role("listitem").filter(has_text="Mum")).to_contain_text("ready")
    expect(sam.summary.get_by_role("timer")).to_be_visible()
    sam.check_accessible()
    sam.press("Next hand")
    mum.sees("Hand 2 of 2")


def test_closing_a_review_leaves_no_dead_step_in_the_history(visit):
    mum = visit("Mum")
    mum.api.open_table(friends=True, seats=3, level="easy", rules={"schedule": "1"})
    mum.api.do("start")
    mum.api.play_until("over")
    mum.page.goto("/")
    mum.page.goto(mum.api.table.replace("/api/tables", "/table"))
    for close in (lambda: mum.press("Back to the table"), mum.page.go_back):
        mum.press("The last hand")
        mum.press("Review hand")
        mum.sees("Review of hand 1")
        close()
        expect(mum.page).not_to_have_url(re.compile("review="))
    mum.page.go_back()
    sees_play(mum)
