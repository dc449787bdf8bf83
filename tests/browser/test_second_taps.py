"""A nervous thumb taps twice, and a quick one taps fast. Only the second means it."""

from playwright.sync_api import expect

from tests.browser.visitor import ANIMATED, DESKTOP


def test_a_second_tap_is_ignored_and_a_later_one_is_not(visit):
    sam = visit()
    sam.page.goto("/settings")
    sound = sam.page.get_by_label("Sound")
    sam.tap(sound)
    for gap in (100, 450, 450):
        sam.tap_again(gap)
        expect(sound).to_be_checked()
    sam.tap_again(550)
    expect(sound).not_to_be_checked()


def test_quick_taps_on_neighbouring_controls_all_count(visit):
    sam = visit()
    sam.page.goto("/new")
    with sam.hurrying(100):
        for length in "Quick", "Short", "River", "Short":
            choice = sam.page.get_by_role("radio", name=length)
            sam.tap(choice)
            expect(choice).to_be_checked()
        for button in "More players", "More players", "More players", "Fewer players":
            sam.press(button)
    expect(sam.page.locator("output")).to_have_text("6")


def test_a_second_tap_reaches_neither_the_dialog_that_opened_nor_the_page_behind_it(visit):
    sam = visit(size=DESKTOP, **ANIMATED)
    sam.api.open_table(level="easy")
    sam.page.goto("/you")
    sam.press("Edit")
    dialog = sam.page.get_by_role("dialog")
    sam.press("Remove")
    expect(dialog).to_be_visible()
    sam.tap_again()
    expect(dialog).to_be_visible()
    # The backdrop now covers the button that opened it.
    sam.tap_again(5000)
    expect(dialog).to_have_count(0)
    sam.tap_again()
    expect(dialog).to_have_count(0)


def test_cards_catch_no_taps_while_they_are_dealt_and_are_then_played_as_fast_as_they_are_tapped(visit):
    sam = visit(**ANIMATED)
    sam.sit_down(level="easy")
    sam.wanted()
    room = sam.page.locator(".table-room")
    expect(sam.hand.last).to_have_css("pointer-events", "auto")
    # The deal's animation is stretched out, so that it is under way again.
    room.evaluate("room => room.style.setProperty('--pace', 1000)")
    expect(sam.hand.last).to_have_css("pointer-events", "none")
    room.evaluate("room => room.style.setProperty('--pace', 0)")

    sam.bid()
    with sam.hurrying(200):
        sam.play()
    expect(sam.hand).to_have_count(6)
