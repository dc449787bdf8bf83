"""Whole games against the computer, by finger, mouse and keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.at_table import CORNER, name_of
from tests.browser.choosing_rules import list_hands
from tests.browser.visitor import ANIMATED, DESKTOP, SMALL_PHONE


def deal_button(sam):
    return sam.page.get_by_role("button", name="Deal", exact=True)


def until_following(sam, **table):
    """Deals until Sam must follow suit with some cards barred, and shows him that table."""
    while True:
        sam.api.open_table(level="easy", **table)
        while (view := sam.api.until(lambda view: view["legal"] or view["points"]))["legal"]:
            if view["why_not"]:
                sam.arrive(view)
                return view
            sam.api.act(view)


def test_a_whole_game_is_played_by_tapping(visit):
    sam = visit(**ANIMATED)
    sam.page.goto("/")
    assert not sam.page.evaluate("isSecureContext")
    sam.press("Change")
    list_hands(sam, "5 2 1")
    sam.sees("3 hands")
    sam.tap(deal_button(sam))
    expect(sam.hand).to_have_count(5)
    sam.follow_with_api()

    for number in 1, 2:
        sam.sees(f"Hand {number} of 3")
        assert sam.play_hand() == "scored"
        sam.next_hand()
    assert sam.play_hand() == "over"

    totals = [str(total) for total in sam.api.view()["totals"]]
    sam.press("Scores")
    expect(sam.page.locator(".sheet tbody tr")).to_have_count(3)
    expect(sam.page.locator(".sheet tfoot td")).to_have_text(totals)
    sam.press("Close")
    sam.press("Play again")
    sam.sees("Hand 1 of 3")


def test_a_hand_is_played_by_keyboard(visit):
    sam = visit(size=DESKTOP)
    keys, focused = sam.page.keyboard, sam.page.locator(":focus")
    sam.page.goto("/new")
    deal_button(sam).press("Enter")
    expect(sam.bids.first).to_be_focused()
    expect(sam.page).to_have_title(re.compile("^Your turn"))
    keys.press("Space")
    keys.press("Enter")
    expect(sam.page.get_by_role("log")).to_contain_text("You bid")

    while sam.wanted() == "card":
        expect(focused.and_(sam.playable)).to_have_count(1)
        name = name_of(focused)
        keys.press("Enter")
        expect(focused).to_have_attribute("aria-pressed", "true")
        sam.sees("Press Enter again to play it")
        keys.press("Enter")
        expect(sam.card(name)).to_have_count(0)

    expect(sam.page.get_by_role("log")).to_contain_text(re.compile("wins? the trick"))
    expect(focused).to_have_text("Next hand")
    keys.press("Enter")
    sam.sees("Hand 2 of 7")


def test_a_lowered_card_says_why_and_a_raised_one_can_be_dragged(visit):
    sam = visit(size=DESKTOP)
    view = until_following(sam)
    sam.page.locator(".held-barred").first.click(position=CORNER)
    sam.sees(view["why_not"])
    assert sam.api.view()["turn"] == view["turn"]

    sam.playable.first.drag_to(sam.page.locator(".arena"), source_position=CORNER)
    sam.api.until(lambda after: len(after["hand"]) < len(view["hand"]))


def test_seventeen_cards_can_each_be_tapped_on_a_small_phone_while_bidding(visit):
    sam = visit(size=SMALL_PHONE)
    sam.sit_down(seats=3, preset="down-and-up", level="easy")
    assert sam.wanted() == "bid"
    for part in sam.page.locator(".held, .trump, .seat, .bid-panel").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(sam.hand).to_have_count(17)
    for card in sam.hand.all():
        card.tap(position=CORNER)
        expect(card).to_have_attribute("aria-pressed", "true")
    sam.check_fits()


def test_a_tie_has_two_winners_at_the_table_and_in_the_history(visit):
    sam = visit()
    while True:
        sam.api.open_table(seats=3, rules={"schedule": "1"}, level="easy")
        view = sam.api.play_until("over")
        if len(view["winners"]) == 2:
            break
    sam.arrive(view)
    sam.sees("share the win")
    expect(sam.summary.get_by_text("1st")).to_have_count(2)
    sam.page.goto("/you")
    sam.tap(sam.button("1st").first)
    expect(sam.page.get_by_role("img", name="Winner")).to_have_count(2)


def test_cards_being_dealt_catch_no_taps(visit):
    sam = visit(**ANIMATED)
    sam.sit_down(level="easy")
    sam.wanted()
    expect(sam.hand.last).to_have_css("pointer-events", "auto")
    sam.page.locator(".table-room").evaluate("room => room.style.setProperty('--pace', 1000)")
    expect(sam.hand.last).to_have_css("pointer-events", "none")


def test_a_card_and_then_the_bid_are_taken_back_and_the_hand_is_marked_as_helped(visit):
    sam = visit()
    sam.sit_down(rules={"schedule": "3 2"}, level="easy")
    sam.wanted()
    expect(sam.button("Take back")).to_be_disabled()
    sam.bid()
    sam.play()
    sam.press("Take back")
    expect(sam.hand).to_have_count(3)
    sam.tap_again()
    assert sam.wanted() == "card"
    sam.playable.first.tap(position=CORNER)
    sam.press("Take back")
    expect(sam.bids.first).to_be_visible()
    expect(sam.hand.and_(sam.page.get_by_role("button", pressed=True))).to_have_count(0)
    sam.play_hand()
    sam.sees("Played with help")
