"""The journeys of a player who has no server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.at_pad import key_in, score
from tests.browser.choosing_rules import list_hands
from tests.browser.on_site import AS_A_PHONE, SiteVisitor, file_host, in_the_worker
from tests.browser.tabs import open_tab
from tests.support.waiting import eventually

# As on a busy phone, where the worker can hear of a page before the browser has heard of its lock.
SLOW_LOCKS = """
const request = navigator.locks.request.bind(navigator.locks);
navigator.locks.request = (...lock) => new Promise((go) => setTimeout(go, 300)).then(() => request(...lock));
"""


@pytest.fixture(scope="module")
def tab(browser, tmp_path_factory):
    """One for all, as the engine takes seconds to start. Other files' tests store games in a file system."""
    with (
        file_host(tmp_path_factory.mktemp("host")) as host,
        browser.new_context(**AS_A_PHONE, service_workers="block") as context,
    ):
        in_the_worker(host, "delete StorageManager.prototype.getDirectory;")
        context.add_init_script(SLOW_LOCKS)
        sam = SiteVisitor(context, host.url)
        sam.go("/")
        assert sam.api.get("/api/health").status_code == 200
        yield sam
        assert sam.errors == []
        assert [path for path in host.asked if "/api/" in path] == []


@pytest.fixture
def sam(tab):
    """On the first screen."""
    tab.go("/")
    return tab


def last_totals(sam):
    return sam.api.get("/api/games").json()["games"][0]["totals"]


def shared_by(visitor):
    return visitor.page.locator(".share-text", has_text="challenge").text_content()


def test_a_game_with_a_hint_and_a_review(sam):
    sam.tap(sam.page.locator("a[href$='/new']"))
    list_hands(sam, "2 1")
    sam.press("Deal")
    sam.wanted()
    sam.press("Hint")
    expect(sam.page.locator(".note")).to_contain_text(re.compile(r"Bid \d \S+% to make it"))
    sam.tap(sam.page.locator(".bid-panel button"))
    sam.play_hand()
    sam.press("Review hand")
    sam.sees("Chance of making each bid")
    sam.press("See everyone’s cards")
    expect(sam.page.locator(".replay-cards").get_by_role("img")).to_have_count(8)

    sam.page.go_back()
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    sam.page.go_back()
    sam.sees("Hand 1 of 2")
    sam.next_hand()
    assert sam.play_hand() == "over"
    sam.follow_with_api()
    assert last_totals(sam) == sam.api.view()["totals"]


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
        expect(sam.page.locator(".qr-code")).to_have_count(0)
    key_in(sam, 2, 1, 1)
    score(sam, "Ann", "Bo")
    key_in(sam, 1, 0, 1)
    score(sam, "Bo", "Zoë")
    sam.sees(re.compile("Bo. wins"))
    eventually(lambda: last_totals(sam) == [12, 22, 10])


def test_a_challenge_goes_from_a_server_to_the_static_site_and_its_reply_comes_back(visit, sam):
    zoe = visit("Zoë")
    table = zoe.api.open_table(rules={"schedule": "1"}, seats=2, level="easy")
    zoe.api.play_until("over")
    zoe.page.goto(f"/games/{table['id']}/1")
    zoe.press("Challenge a friend")
    sam.go("/together")
    sam.press("Open a challenge")
    sam.fill("The link that you were sent", shared_by(zoe))
    sam.press("Open the link")
    sam.fill("Your name", "Sam")
    sam.press("Play")
    sam.play_hand()
    sam.press("See how you compare")

    zoe.page.goto(f"/challenge?utm_source=chat#{shared_by(sam).rpartition('/')[2]}.")
    expect(zoe.page.locator(".match-grid tbody")).to_contain_text("Sam")


def test_the_static_site_offers_nothing_that_needs_a_host(sam):
    sam.go("/join/ABCD")
    sam.sees("need a host")
    expect(sam.page.locator(".banner")).to_have_count(0)
    sam.check_accessible()
    for path in "/", "/together", "/learn", "/you", "/settings":
        sam.go(path)
        expect(sam.page.locator(".loading")).to_have_count(0)
        expect(sam.page.locator(".tabs")).to_be_visible()
        links = sam.page.locator("a[href]").evaluate_all("links => links.map(({href}) => href)")
        assert links
        for link in links:
            assert link.startswith(sam.url)
            assert not re.search("#/(join|watch|club|recover|transfer)", link)


def test_every_part_of_the_app_finds_its_libraries_in_the_engine(sam):
    table = sam.api.open_table(rules={"schedule": "1"}, seats=2, level="easy", speed="fast")
    sam.api.play_until("over")
    game = f"tables/{table['id']}/games/1"
    paths = "me", "daily", "progress", "practice/fresh", "guides/hook", "rules/lengths", "rules/link?query="
    for path in *paths, "skill", f"{game}/report", f"{game}/sheet.csv", f"{game}/sheet.xlsx":
        assert sam.api.get(f"/api/{path}").status_code == 200, path
    assert sam.api.play_daily()["day"]


def test_two_tabs_play_one_game_and_hand_the_database_on(sam):
    table = sam.sit_down(rules={"schedule": "7"}, seats=2, level="easy", speed="fast")
    sam.wanted()
    second = SiteVisitor(sam.context, sam.url)
    second.arrive(table)
    second.wanted()
    second.bid()
    sam.play()
    expect(second.hand).to_have_count(6)
    assert (len(sam.page.workers), len(second.page.workers)) == (1, 0)

    # While the second tab's engine starts, its position is on the screen and takes a move.
    expect(second.playable.first).to_be_visible()
    with second.page.expect_worker():
        sam.set_hidden(True)
    second.page.reload()
    expect(second.hand).to_have_count(6)
    expect(second.page.get_by_text("Getting the game ready")).to_be_attached()
    second.play()
    second.follow_with_api()
    second.api.until(lambda view: len(view["hand"]) == 5 and view["legal"])

    # It goes without a word, and IndexedDB has only what was flushed. A file would have every write.
    second.page.close()
    sam.set_hidden(False)
    assert len(sam.page.evaluate("indexedDB.databases()")) == 1
    assert len(sam.api.view()["hand"]) == 5
    sam.play()
    assert second.errors == []
