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


def test_a_card_is_lifted_and_played_as_fast_as_it_is_tapped(visit):
    sam = visit(**ANIMATED)
    sam.sit_down(level="easy")
    sam.bid()
    sam.wanted()
    with sam.hurrying(200):
        sam.play()
    expect(sam.hand).to_have_count(6)


def test_deal_makes_one_game_however_often_it_is_tapped_on_a_bad_connection(visit):
    sam, held = visit(), []
    sam.page.goto("/new")
    sam.page.route("**/api/tables", lambda route: held.append(route), times=1)
    with sam.page.expect_request("**/api/tables"):
        sam.press("Deal")
    sam.tap_again(2000)
    expect(sam.button("Deal")).to_have_attribute("aria-busy", "true")

    # The server deals, but its answer is lost.
    [route] = held
    key = {"Idempotency-Key": route.request.headers["idempotency-key"]}
    sam.api.post("/api/tables", json=route.request.post_data_json, headers=key).raise_for_status()
    route.abort()
    sam.sees("can’t be reached")
    sam.press("Deal")
    sam.sees("Hand 1 of 7")
    assert len(sam.api.get("/api/games").json()["games"]) == 1
