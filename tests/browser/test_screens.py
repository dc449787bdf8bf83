"""The screens around the game, and what every screen owes: access and a way on."""

from playwright.sync_api import expect

from tests.browser.choosing_rules import choose_hands, choose_seats
from tests.browser.tabs import open_tab, sees_play
from tests.browser.visitor import DESKTOP, HOST, SMALL_PHONE


def test_the_table_is_accessible_at_every_stage(visit):
    sam = visit(size=DESKTOP)
    sam.sit_down(rules={"schedule": "3 1"}, level="easy")
    for go_on in (sam.bid, sam.play_hand, sam.next_hand):
        sam.wanted()
        sam.check_accessible()
        go_on()
    sam.play_hand()
    sam.check_accessible()
    sam.press("Menu")
    sam.tap(sam.page.get_by_text("This table’s rules"))
    sam.sees("An exact bid scores")
    sam.check_accessible()


def test_the_last_set_up_is_remembered(visit):
    sam = visit()
    sam.page.goto("/new")
    choose_seats(sam, 3)
    choose_hands(sam, "From 1 up to 17 cards and back")
    sam.sees("33 hands")
    sam.page.goto("/")
    sam.sees("House rules · 2 Normal computers")
    sam.tap(sam.page.get_by_role("button", name="Play"))
    sam.sees("Hand 1 of 33")


def test_a_game_can_be_continued_and_removed(visit):
    sam = visit()
    sam.api.open_table(level="easy")
    sam.page.goto("/")
    sam.press("Continue")
    sam.sees("Hand 1 of 13")
    sam.page.go_back()
    open_tab(sam, "You")
    sam.press("Edit")
    sam.press("Remove")
    sam.press("Remove")
    sam.sees("No games yet")


def test_settings_are_kept(visit):
    sam = visit()
    sam.page.goto("/settings")
    sam.press("Save name")
    sam.sees("Type a name")
    sam.page.get_by_label("Your name").fill("  Zoë ")
    sam.press("Save name")
    sam.sees("Your name is saved")
    sam.page.get_by_label("Four-colour deck").check()
    sam.page.reload()
    expect(sam.page.get_by_label("Your name")).to_have_value("Zoë")
    colours = sam.page.locator(".card > svg").evaluate_all("all => all.map(c => getComputedStyle(c).color)")
    assert len(set(colours)) == 4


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


def test_continue_opens_the_game_that_was_played_last(visit):
    sam = visit()
    older = sam.api.open_table(level="easy", rules={"schedule": "3 3"})
    sam.api.open_table(level="easy")
    sam.arrive(older)
    sam.bid()
    sam.wanted()
    sam.page.goto("/")
    sam.press("Continue")
    sam.sees("Hand 1 of 2")


def test_bad_input_is_answered_in_our_own_words(visit):
    sam = visit()
    sam.page.goto("/games/x/y")
    sam.sees("There is no page at this address")
    sam.page.goto("/settings")
    sam.fill("Your name", "a" * 501)
    sam.press("Save name")
    sam.sees("A name can have at most 40 letters")


def test_an_invitation_says_who_can_open_it(visit):
    for host, who in (("localhost", "Only this computer can open it"), (HOST, "Works from anywhere")):
        sam = visit("Sam", host=host)
        sam.sit_down(friends=True)
        sam.sees(who)


def test_home_leads_a_follower_back_to_the_pad_ahead_of_an_older_game(visit, server):
    sam = visit()
    sam.api.open_table(level="easy")
    pad = server.player().post("/api/pads", json={"names": ["Ada", "Ben", "Cleo"]}).json()
    sam.api.watch(pad)
    sam.page.goto(f"/pad/{pad['id']}")
    sam.sees("Cleo")
    sam.page.goto("/")
    sam.press("Follow the score again")
    sam.sees("Cleo")


def test_easy_to_see_and_tap_begins_on_the_home_page(visit):
    gran = visit()
    gran.page.goto("/settings")
    gran.page.get_by_role("switch", name="Easy to see and tap").check()
    gran.page.goto("/")
    assert gran.page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") > 18
    gran.press("Change")
    gran.press("Home")
    gran.sees("Daily Deal")
    gran.check_fits()
