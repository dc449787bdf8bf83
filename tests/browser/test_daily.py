"""The Daily Deal, on a server in Rome. The tests move its clock, and the browsers' with it."""

import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.at_table import name_of
from tests.browser.visitor import SMALL_PHONE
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


def begin(visitor, button="Play today’s deal"):
    """Takes a seat, and returns the cards dealt."""
    visitor.press(button)
    expect(visitor.hand).to_have_count(7, timeout=90_000)
    visitor.follow_with_api()
    return [name_of(card) for card in visitor.hand.all()]


def finish(visitor):
    visitor.api.play_until("over")
    visitor.press("See how you compare")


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
    dealt = begin(kiri)
    for help_ in "Hint", "Take back":
        expect(kiri.button(help_)).to_have_count(0)
    kiri.play_hand()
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
    assert begin(lou) == dealt
    finish(lou)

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


def test_the_day_turns_by_itself_and_yesterday_can_be_finished_or_practised(visit, rome, set_clock):
    sam, late = (visit(server=rome, timezone_id="Europe/Rome") for _ in "ab")
    sam.api.play_daily()
    sam.page.clock.install(time=SATURDAY_NIGHT)
    sam.page.goto("/daily")
    sam.sees("Your hand is waiting")
    expect(sam.page.get_by_role("timer")).to_have_text(re.compile(r"Next deal in 0:(2\d|30):\d\d"))

    set_clock(SATURDAY_NIGHT + HOUR)
    sam.page.clock.fast_forward("01:00:00")
    sam.sees("Sunday 28 March")
    expect(sam.page.get_by_role("timer")).to_contain_text("Next deal in 22:")
    sam.press("Finish Daily Deal #451")
    saturdays = begin(sam, "Finish your hand")
    finish(sam)
    sam.sees("1-day streak")
    sam.press("Not played yet")
    assert begin(sam) != saturdays
    finish(sam)
    sam.sees("2-day streak")

    late.page.clock.install(time=SATURDAY_NIGHT + HOUR)
    late.page.goto("/daily/2027-03-27")
    assert begin(late, "Play it as practice") == saturdays
    finish(late)
    late.sees("It would have come joint 1st of 2")
    expect(late.button("Saturday 27 March: not played")).to_be_visible()
