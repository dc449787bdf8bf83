"""The same journeys, on a server and on the static site."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.at_pad import key_in, score
from tests.browser.choosing_rules import list_hands
from tests.browser.on_site import AS_A_PHONE, SiteVisitor, file_host
from tests.browser.tabs import open_tab
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def on_site(browser, tmp_path_factory):
    """One tab for all, as the engine takes seconds to start."""
    with file_host(tmp_path_factory.mktemp("host")) as host, browser.new_context(**AS_A_PHONE) as context:
        sam = SiteVisitor(context, host.url)
        sam.go("/")
        assert sam.api.get("/api/health").status_code == 200
        yield sam
        assert sam.errors == []
        assert [path for path in host.asked if "/api/" in path] == []


@pytest.fixture(params=["server", "static site"])
def sam(request):
    """On the first screen."""
    if request.param == "server":
        sam = request.getfixturevalue("visit")()
        sam.page.goto("/")
    else:
        sam = request.getfixturevalue("on_site")
        sam.go("/")
    return sam


def last_totals(sam):
    return sam.api.get("/api/games").json()["games"][0]["totals"]


def shared_by(visitor):
    return visitor.page.locator(".share-text", has_text="challenge").text_content()


def test_a_game_against_the_computer(sam):
    sam.tap(sam.page.locator("a[href$='/new']"))
    list_hands(sam, "2 1")
    sam.tap(sam.page.get_by_role("button", name="Deal", exact=True))
    expect(sam.hand).to_have_count(2)
    sam.follow_with_api()
    assert sam.play_hand() == "scored"
    sam.next_hand()
    assert sam.play_hand() == "over"

    assert last_totals(sam) == sam.api.view()["totals"]


def test_a_hint_and_a_review(sam):
    sam.sit_down(rules={"schedule": "3 1"}, seats=3, level="sharp", speed="fast")
    sam.wanted()
    sam.press("Hint")
    expect(sam.page.locator(".note")).to_contain_text(re.compile(r"Bid \d \S+% to make it"))
    sam.tap(sam.page.locator(".bid-panel button"))
    sam.play_hand()
    sam.press("Review hand")
    sam.sees("Chance of making each bid")
    sam.press("See everyone’s cards")
    expect(sam.page.locator(".replay-cards").get_by_role("img")).to_have_count(9)

    sam.page.go_back()
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    sam.page.go_back()
    sam.sees("Hand 1 of 2")


def test_a_score_pad(sam):
    open_tab(sam, "Together")
    sam.press("Score pad")
    sam.page.get_by_label("Player 1").focus()
    sam.page.keyboard.type("Ann\nBo\nZoë")
    sam.page.get_by_label("Who deals first").select_option(label="Zoë")
    list_hands(sam, "3 1")
    sam.press("Start the sheet")
    with sam.resized((1180, 820)):
        expect(sam.page.locator(".pad-roomy .sheet")).to_be_visible()
        # With no server, nobody could follow.
        expect(sam.page.locator(".qr-code")).to_have_count(0 if isinstance(sam, SiteVisitor) else 1)
    key_in(sam, 2, 1, 1)
    score(sam, "Ann", "Bo")
    key_in(sam, 1, 0, 1)
    score(sam, "Bo", "Zoë")
    sam.sees(re.compile("Bo. wins"))
    eventually(lambda: last_totals(sam) == [12, 22, 10])


def test_a_challenge_goes_from_a_server_to_the_static_site_and_its_reply_comes_back(visit, on_site):
    zoe = visit("Zoë")
    table = zoe.api.open_table(rules={"schedule": "1"}, seats=2, level="easy")
    zoe.api.play_until("over")
    zoe.page.goto(f"/games/{table['id']}/1")
    zoe.press("Challenge a friend")
    on_site.go("/together")
    on_site.press("Open a challenge")
    on_site.fill("The link that you were sent", shared_by(zoe))
    on_site.press("Open the link")
    on_site.fill("Your name", "Sam")
    on_site.press("Play")
    on_site.play_hand()
    on_site.press("See how you compare")

    zoe.page.goto(f"/challenge?utm_source=chat#{shared_by(on_site).rpartition('/')[2]}.")
    expect(zoe.page.locator(".match-grid tbody")).to_contain_text("Sam")


def test_the_static_site_offers_nothing_that_needs_a_host(on_site):
    on_site.go("/join/ABCD")
    on_site.sees("need a host")
    expect(on_site.page.locator(".banner")).to_have_count(0)
    on_site.check_accessible()
    for path in "/", "/together", "/learn", "/you", "/settings":
        on_site.go(path)
        expect(on_site.page.locator(".loading")).to_have_count(0)
        expect(on_site.page.locator(".tabs")).to_be_visible()
        links = on_site.page.locator("a[href]").evaluate_all("links => links.map(({href}) => href)")
        assert links
        for link in links:
            assert link.startswith(on_site.url)
            assert not re.search("#/(join|watch|club|recover|transfer)", link)


def test_every_part_of_the_app_finds_its_libraries_in_the_engine(on_site):
    table = on_site.api.open_table(rules={"schedule": "1"}, seats=2, level="easy", speed="fast")
    on_site.api.play_until("over")
    game = f"tables/{table['id']}/games/1"
    paths = "me", "daily", "progress", "practice/fresh", "guides/hook", "rules/lengths", "rules/link?query="
    for path in *paths, "skill", f"{game}/report", f"{game}/sheet.csv", f"{game}/sheet.xlsx":
        assert on_site.api.get(f"/api/{path}").status_code == 200, path
    assert on_site.api.play_daily()["day"]
