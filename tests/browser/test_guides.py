"""A guide, by keyboard. client/src/walkthroughs has one read to its end."""

from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE


def test_a_guide_can_be_read_by_keyboard_alone(visit):
    sam = visit(size=SMALL_PHONE)
    sam.page.goto("/learn")
    sam.button("Bidding zero").press("Enter")
    keys = sam.page.keyboard
    expect(sam.button("Begin")).to_be_focused()
    keys.press("Enter")
    sam.sees("How many?")
    keys.press("0")
    keys.press("Enter")
    expect(sam.button("Next")).to_be_focused()
    sam.check_accessible()
    keys.press("Enter")
    sam.sees("Over or under?")
    expect(sam.playable.and_(sam.page.locator(":focus"))).to_have_count(1)
