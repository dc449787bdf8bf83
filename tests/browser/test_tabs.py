"""The tabs and Play, as they are laid out."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.clubs.club import Member


def test_play_fits_a_small_phone_and_nothing_moves_as_its_data_arrives(visit):
    sam = visit(size=SMALL_PHONE)
    sam.api.open_table(level="easy")
    sam.page.route("**/api/*", lambda route: None)  # Left unanswered, until the route is removed.
    sam.page.goto("/")
    entries = [sam.page.locator(".button-main"), sam.button("Daily Deal"), sam.button("Friends")]
    places = [entry.bounding_box() for entry in entries]
    sam.page.unroute_all()
    sam.sees("Continue")
    assert [entry.bounding_box() for entry in entries] == places
    assert all(place["y"] + place["height"] < sam.button("Learn").bounding_box()["y"] for place in places)


def test_play_leads_to_whoever_is_waiting_in_a_club_beside_a_rail_of_tabs(visit, server):
    sam = visit("Sam", size=DESKTOP)
    club = Member.founding(sam.api, name="The Okafors")
    gran = club.let_in(server.player("Gran"))
    gran.do("rooms", room=gran.player.open_table(friends=True)["id"])
    club.ask(server.player("Raj"))
    sam.page.goto("/")
    sam.sees("Raj\u2069 asks to join")
    sam.check_accessible()
    assert sam.page.locator(".tabs").bounding_box()["height"] == DESKTOP[1]
    sam.press("has a table open")
    expect(sam.button("Take a seat")).to_be_visible()
