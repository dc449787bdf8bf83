"""The screens around the game, and what every screen owes: access and a way on."""

from playwright.sync_api import expect

from tests.browser.tabs import open_tab, sees_play
from tests.browser.visitor import DESKTOP, SMALL_PHONE


def test_the_table_is_accessible_at_every_stage(visit):
    sam = visit(size=DESKTOP)
    sam.sit_down(rules={"schedule": "3 1"}, level="easy")
    for phase in "bidding", "playing", "scored", "over":
        sam.api.play_until(phase)
        expect(sam.page.locator(".table")).to_have_attribute("data-phase", phase)
        sam.wanted()
        sam.check_accessible()
    sam.press("Menu")
    sam.tap(sam.page.get_by_text("This table’s rules"))
    sam.sees("An exact bid scores")
    sam.check_accessible()


def test_settings_are_kept_and_easy_to_see_and_tap_reaches_every_screen(visit):
    sam = visit()
    sam.page.goto("/settings")
    sam.press("Save name")
    sam.sees("Type a name")
    sam.fill("Your name", "a" * 501)
    sam.press("Save name")
    sam.sees("A name can have at most 40 letters")
    sam.page.get_by_label("Your name").fill("  Zoë ")
    sam.press("Save name")
    sam.sees("Your name is saved")
    sam.page.get_by_label("Four-colour deck").check()
    sam.page.get_by_role("switch", name="Easy to see and tap").check()
    sam.page.reload()
    expect(sam.page.get_by_label("Your name")).to_have_value("Zoë")
    colours = sam.page.locator(".card > svg").evaluate_all("all => all.map(c => getComputedStyle(c).color)")
    assert len(set(colours)) == 4

    open_tab(sam, "Play")
    sam.sees("Daily Deal")
    assert sam.page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") > 18
    sam.check_fits()


def test_back_closes_a_dialog_before_it_leaves_the_table(visit):
    sam = visit()
    sam.api.open_table(level="easy")
    sam.page.goto("/")
    sam.press("Continue")
    for close in (sam.page.go_back, lambda: sam.press("Close")):
        sam.press("Scores")
        sam.sees("Total")
        close()
        expect(sam.page.get_by_role("dialog")).to_have_count(0)
        sam.sees("Hand 1 of 13")
    sam.page.go_back()
    sees_play(sam)


def test_a_screen_that_is_slow_to_load_says_so(visit):
    sam, held = visit(), []
    sam.page.route("**/assets/SetupScreen*.js", lambda request: held.append(request))
    sam.page.goto("/")
    sam.press("Change")
    expect(sam.page.get_by_text("Loading…")).to_have_css("opacity", "1")
    sees_play(sam)
    held[0].continue_()
    sam.sees("13 hands")
    expect(sam.page.get_by_text("Loading…")).to_have_count(0)


def test_enlarged_text_keeps_the_score_sheets_columns_apart(visit):
    sam = visit(size=SMALL_PHONE)
    table = sam.api.open_table(seats=7, rules={"schedule": "1 1"}, level="easy")
    sam.api.play_until("over")
    sam.page.goto(f"/games/{table['id']}/1")
    sam.double_text_size()
    sam.sees("Total")
    cells = sam.page.locator(".sheet td")
    assert cells.evaluate_all("cells => cells.every(cell => cell.scrollWidth <= cell.clientWidth)")
