"""Hints at the table, and the review of a hand."""

import re

from playwright.sync_api import expect

from tests.browser.at_table import name_of
from tests.browser.visitor import SMALL_PHONE
from tests.support.player import ok


def test_a_hint_marks_a_bid_then_a_card_and_lasts_for_its_turn(visit):
    sam = visit(size=SMALL_PHONE)
    sam.sit_down(rules={"schedule": "7"}, level="easy")
    note = sam.page.locator(".note")
    place = sam.button("Hint").bounding_box()
    sam.press("Hint")
    suggested = sam.page.locator(".bid-suggested").inner_text()
    expect(note).to_contain_text(re.compile(rf"Bid {suggested} \S+% to make it"))
    expect(sam.hand.first).to_be_in_viewport(ratio=0.9)
    sam.check_accessible()

    sam.press(f"Bid {suggested}")
    expect(sam.playable.first).to_be_visible()
    expect(note).to_have_count(0)
    sam.press("Hint")
    card = name_of(sam.page.locator(".held-suggested"))
    expect(note).to_contain_text(f"Play the {card.lower()}")
    sam.play()
    sam.sees("Last trick")
    assert sam.button("Hint").bounding_box() == place


def test_a_review_shows_the_chances_replays_the_cards_and_deals_the_hand_again(visit):
    sam = visit(size=SMALL_PHONE)
    table = sam.api.open_table(rules={"schedule": "3 1"}, level="easy")
    turn = sam.api.my_turn()["turn"]
    # A hopeless bid would have no chart.
    sam.api.do("moves", turn=turn, move=ok(sam.api.get(f"{sam.api.table}/hint?turn={turn}"))["move"])
    sam.api.play_until("scored")
    sam.arrive(table)
    sam.press("Review hand")
    sam.sees("Chance of making each bid")
    sam.sees("yours")
    expect(
        sam.page.get_by_role("img", name=re.compile("After the bids, .* After trick 3, (0|100)%"))
    ).to_be_visible()
    in_sight = sam.page.locator(".position-hand").first.get_by_role("img")
    dealt = [card.get_attribute("aria-label") for card in in_sight.all()]
    sam.check_accessible()

    sam.press("See everyone’s cards")
    cards = sam.page.locator(".replay-cards").get_by_role("img")
    expect(cards).to_have_count(12)
    sam.press("Next trick")
    sam.press("Next trick")
    sam.sees("Trick 2 of 3")
    expect(cards).to_have_count(8)
    sam.check_accessible()
    sam.press("Close")

    sam.api.open_table(level="easy")  # a newer game, which is not the one to go back to
    sam.press("Play this hand again")
    sam.wanted()
    assert [name_of(card) for card in sam.hand.all()] == dealt
    sam.follow_with_api()
    assert sam.api.view()["hand"] == table["hand"]
    sam.api.play_until("over")
    sam.sees("That was practice")
    sam.press("Back to your game")
    sam.sees("Hand 1 of 2")
    assert sam.page.url.endswith(table["id"])


def test_a_review_leads_back_to_the_sheet_that_it_was_opened_from(visit):
    sam = visit()
    table = sam.api.open_table(rules={"schedule": "1 1"}, level="easy")
    sam.api.play_until("over")
    sam.page.goto(f"/games/{table['id']}/1")
    sam.press("Review Hand 2")
    sam.sees("The coach’s review of hand 2")
    sam.press("Back")
    sam.sees("Score sheet")
