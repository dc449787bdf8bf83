"""The Daily Deal, on a server in Rome. The tests move its clock, and the browsers' with it."""

import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE
from tests.support.player import ok
from tests.support.server import patched
from tests.support.thrift import THRIFTY

# The clocks in Rome go forward on the night after this one.
SATURDAY_NIGHT = datetime(2027, 3, 27, 23, 30, tzinfo=ZoneInfo("Europe/Rome")).timestamp()
HOUR = 3600


@pytest.fixture
def set_clock(tmp_path):
    def set_to(moment):
        (tmp_path / "next").write_text(str(moment - time.time()))
        (tmp_path / "next").replace(tmp_path / "ahead")

    set_to(SATURDAY_NIGHT)
    return set_to


@pytest.fixture
def rome(start_server, set_clock, tmp_path):
    ahead = f"float(open({str(tmp_path / 'ahead')!r}).read())"
    clock = f"lambda: ohhell.service.node.time.time() + {ahead}"
    defaults = "ohhell.service.node.Node.__init__.__defaults__"
    command = patched(f"{defaults} = ({clock}, *{defaults}[1:])", THRIFTY)
    return start_server("--timezone", "Europe/Rome", command=command)


def play_sunday(visitor):
    """By way of the API. Returns the table as it was dealt."""
    table = ok(visitor.api.post("/api/daily", json={"day": "2027-03-28"}))
    visitor.api.table = f"/api/tables/{table['id']}"
    visitor.api.play_until("over")
    return table


def test_auckland_and_los_angeles_play_a_day_at_their_own_times_and_meet_in_the_comparison(
    visit, rome, set_clock
):
    kiri = visit(server=rome, timezone_id="Pacific/Auckland", size=SMALL_PHONE)
    lou = visit(server=rome, timezone_id="America/Los_Angeles")
    kiri.page.clock.install(time=SATURDAY_NIGHT)
    kiri.page.goto("/")
    kiri.press("Daily Deal")
    kiri.sees("Sunday 28 March")
    kiri.check_accessible()
    kiri.press("Play today’s deal")
    expect(kiri.hand).to_have_count(7, timeout=90_000)
    for help_ in "Hint", "Take back":
        expect(kiri.button(help_)).to_have_count(0)
    # Drawing every move would take longer than all the rest.
    kiri.page.go_back()
    table = play_sunday(kiri)
    kiri.arrive(table)
    kiri.press("See how you compare")
    kiri.sees(re.compile("You (beat|matched|trailed)"))
    kiri.sees(re.compile(r"\d choices? · "))
    for part in kiri.button("Copy result"), kiri.page.get_by_role("heading", name="1-day streak"):
        expect(part).to_be_in_viewport(ratio=1)
    kiri.page.set_viewport_size({"width": 667, "height": 375})
    assert kiri.page.evaluate("document.documentElement.scrollHeight") == 375

    shared = kiri.page.locator(".share-text").inner_text()
    link = re.fullmatch(
        r".* Daily Deal #452\n(?:Made|Missed) my bid · accuracy \d+/100\n[🟩🟨🟥]{7}\nhttp://[^/]+(\S+)",
        shared,
    )
    lou.page.clock.install(time=SATURDAY_NIGHT)
    lou.page.goto(link[1])
    lou.sees("That day has not begun where you are")
    set_clock(SATURDAY_NIGHT + 10 * HOUR)
    lou.page.clock.fast_forward("10:00:00")
    lou.sees("Sunday 28 March")
    expect(lou.page.get_by_text("See the full review")).to_have_count(0)
    assert play_sunday(lou)["hand"] == table["hand"]
    lou.page.reload()

    kiri.page.goto("/daily")
    for player in kiri, lou:
        player.press("You bid")
        player.sees(re.compile("of 2 made their bid"))
        player.sees("Sharp computer")
        player.press("Close")
        expect(player.button("Sunday 28 March: m")).to_have_text("28")
    expect(kiri.button("Play today’s deal")).to_have_count(0)
    assert kiri.api.play_daily()["phase"] == "over"
    kiri.sees(re.compile(r"\d choices? · "))
    kiri.check_accessible()
    kiri.press("See the full review")
    kiri.sees("Chance of making each bid")
    lou.double_text_size()
    lou.sees(re.compile(r"\d choices? · "))
    lou.check_fits()


def test_the_day_turns_by_itself_into_a_short_one_and_offers_to_finish_yesterday(visit, rome, set_clock):
    sam = visit(server=rome, timezone_id="Europe/Rome")
    sam.api.play_daily()
    sam.page.clock.install(time=SATURDAY_NIGHT)
    sam.page.goto("/daily")
    sam.sees("Your hand is waiting")
    expect(sam.page.get_by_role("timer")).to_have_text(re.compile(r"Next deal in 0:(2\d|30):\d\d"))

    set_clock(SATURDAY_NIGHT + HOUR)
    sam.page.clock.fast_forward("01:00:00")
    sam.sees("Sunday 28 March")
    expect(sam.page.get_by_role("timer")).to_contain_text("Next deal in 22:")
    expect(sam.button("Finish Daily Deal #451")).to_be_visible()
