"""Being the same person on another browser, and ceasing to be on this one."""

from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE


def finish_a_game(visitor):
    view = visitor.api.open_table(level="easy", rules={"schedule": "1"})
    visitor.api.play_until("over")
    visitor.arrive(view)
    visitor.sees("Rematch")


def write_down_key(visitor):
    key = visitor.page.get_by_role("dialog", name="Your recovery key").locator(".share-text").inner_text()
    visitor.press("I have written it down")
    return key


def recover(visitor, key):
    visitor.page.goto("/")
    visitor.press("I have a recovery key")
    visitor.fill("Recovery key", key)
    visitor.press("Bring my games here")


def test_a_key_taken_after_a_first_game_brings_a_fresh_browser_the_games(visit):
    sam, fresh = visit("Sam", size=SMALL_PHONE), visit(size=SMALL_PHONE)
    finish_a_game(sam)
    sam.press("Get my key")
    sam.sees("It is not shown again")
    sam.check_accessible()
    key = write_down_key(sam)

    recover(fresh, " " + key.swapcase().replace("-", "  "))
    fresh.sees("Welcome back")
    fresh.sees("against 3 Easy computers")
    sam.page.goto("/settings")
    sam.sees("on this browser and 1 other")


def test_the_key_is_offered_once(visit):
    sam = visit()
    finish_a_game(sam)
    sam.sees("Get my key")
    with sam.page.expect_response("**/api/me/key/decline"):
        sam.press("Home")
    with sam.page.expect_response("**/api/me") as me:
        finish_a_game(sam)
    assert not me.value.json()["offer_key"]
    expect(sam.button("Get my key")).to_have_count(0)


def test_a_key_whose_offer_was_out_of_sight_is_offered_again(visit):
    sam = visit(size=SMALL_PHONE)
    sam.api.open_table(seats=10, level="easy", rules={"schedule": "1"})
    sam.arrive(sam.api.play_until("over"))
    expect(sam.button("Get my key")).to_be_attached()
    expect(sam.summary.get_by_role("listitem").first).to_be_in_viewport(ratio=0.99)
    sam.press("Home")
    sam.sees("Play the computer")
    finish_a_game(sam)
    sam.sees("Get my key")


def test_a_replaced_key_stops_working(visit):
    sam, fresh = visit("Sam"), visit()
    sam.page.goto("/settings")
    sam.press("Get my key")
    old = write_down_key(sam)
    sam.press("Replace my key")
    sam.press("Make a new key")
    new = write_down_key(sam)

    recover(fresh, old)
    expect(fresh.page.get_by_label("Recovery key")).to_have_attribute("aria-invalid", "true")
    fresh.fill("Recovery key", new)
    fresh.press("Bring my games here")
    fresh.sees("Welcome back")


def test_forget_me_on_an_old_phone_offers_to_sign_it_out_first(visit):
    old, new = visit(), visit()
    old.api.post("/api/me", json={"name": "Sam"})
    new.api.post("/api/me/recover", json=old.api.post("/api/me/key").json()).raise_for_status()
    old.page.goto("/settings")
    old.press("Forget me")
    old.sees("on every browser that has them")
    old.press("Only sign this browser out")
    old.sees("New to the game?")
    new.page.goto("/settings")
    new.sees("on this browser only")
    expect(new.page.get_by_label("Your name")).to_have_value("Sam")


def test_a_borrowed_tablet_changes_hands_in_every_tab_and_goes_back_whole(visit, server):
    tablet, gran = visit("Ann", size=SMALL_PHONE), server.player("Gran")
    gran.open_table(seats=3, level="easy")
    anns_table = tablet.sit_down(level="easy")
    anns_tab, tablet.page = tablet.page, tablet.context.new_page()
    grans_key = gran.post("/api/me/key").json()["key"]

    tablet.page.goto("/recover")
    tablet.page.evaluate("""Object.assign(localStorage, {"pad-names": '["Ann"]', "four-colour": true})""")
    tablet.fill("Recovery key", grans_key)
    tablet.press("Bring my games here")
    tablet.sees("Whose games are these?")
    tablet.press("Someone else’s")
    tablet.press("Show their key")
    anns_key = tablet.page.locator(".share-text").inner_text()
    tablet.press("Switch to me")
    tablet.sees("Welcome back, \u2068Gran")
    tablet.sees("against 2 Easy computers")
    expect(anns_tab).to_have_url("/")
    assert tablet.page.evaluate("Object.keys(localStorage)") == ["four-colour"]

    tablet.page.goto("/recover")
    tablet.fill("Recovery key", anns_key)
    tablet.press("Bring my games here")
    tablet.press("Someone else’s")
    tablet.sees("Welcome back, \u2068Ann")
    assert [game["id"] for game in tablet.api.get("/api/games").json()["games"]] == [anns_table["id"]]
