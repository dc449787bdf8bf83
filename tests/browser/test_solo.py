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


def on_screen(sam):
    sam.wanted()
    return sam.page.locator(".arena, .own-seat, .prompt, .hand, .summary").all_inner_texts()


def reload(sam):
    before = on_screen(sam)
    sam.page.reload()
    assert on_screen(sam) == before


def test_a_whole_game_is_played_by_tapping_through_a_reload_and_a_card_taken_back(visit):
    sam = visit(**ANIMATED)
    sam.page.goto("/")
    assert not sam.page.evaluate("isSecureContext")
    sam.press("Change")
    list_hands(sam, "3 1")
    sam.sees("2 hands")
    sam.tap(deal_button(sam))
    sam.sees("Hand 1 of 2")
    sam.follow_with_api()

    sam.bid()
    reload(sam)
    sam.play()
    sam.press("Take back")
    expect(sam.hand).to_have_count(3)
    sam.tap_again()
    assert sam.wanted() == "card"
    assert sam.play_hand() == "scored"
    sam.sees("Played with help")
    sam.next_hand()
    assert sam.play_hand() == "over"

    totals = [str(total) for total in sam.api.view()["totals"]]
    sam.press("Scores")
    expect(sam.page.locator(".sheet tbody tr")).to_have_count(2)
    expect(sam.page.locator(".sheet tfoot td")).to_have_text(totals)
    sam.press("Close")
    sam.press("Play again")
    sam.sees("Hand 1 of 2")


def test_a_hand_is_played_by_keyboard(visit):
    sam = visit(size=DESKTOP)
    keys, focused = sam.page.keyboard, sam.page.locator(":focus")
    sam.page.goto("/new")
    sam.page.get_by_role("radio", name="Quick").press("Space")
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
    sam.sees("Hand 2 of")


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
