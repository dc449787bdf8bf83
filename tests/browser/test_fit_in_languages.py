"""What differs most between languages: the player's own seat, and names in a row of results."""

from itertools import product

import pytest

from tests.browser.staging import Stage, position
from tests.browser.test_table_layout import MEASURE
from tests.browser.tour.reader import INSPECT
from tests.clubs.club import Member

LANGUAGES = "en", "de", "es", "fr", "nl"
SCREENS = (568, 320), (320, 568)
NAMES = ["Margaret", "Christopher", "Konstantinidis", "Marie-Christine", "Grandma Josephine"]
OWN_NAME_IS_CUT = """[...document.querySelectorAll(".own-seat .name > *")]
    .some((name) => name.scrollWidth > name.clientWidth)"""
LED_COVERS_A_RANK = """[...document.querySelectorAll(".played-led")].filter((led) => {
    const [mark, rank] = [led, led.parentNode.querySelector("text")].map((n) => n.getBoundingClientRect());
    return mark.left < rank.right - 1 && mark.top < rank.bottom;
}).map((led) => `“${led.textContent}” covers a rank`)"""


def as_usual_and_easy_to_see(sam):
    yield False
    sam.page.evaluate("localStorage['easy-to-see'] = true")
    sam.page.reload()
    sam.page.locator(".table").wait_for()
    yield True


def faults_in_own_seat(sam, stage):
    for seats, bid in (4, 4), (10, 5):
        changes = {"bids": [bid] + [1] * (seats - 1), "why_not": None}
        view = position(stage.base, seats, 5, game=seats, **changes)
        view["tricks"][0]["cards"][0] = "TD"
        stage.send(view)
        yield from sam.page.evaluate(LED_COVERS_A_RANK)
        yield from sam.page.evaluate(MEASURE)["faults"]
        if sam.page.evaluate(OWN_NAME_IS_CUT):
            yield "The player's own name is cut"


def faults_in_names(sam):
    return [fault for fault in sam.page.evaluate(INSPECT, [])["faults"] if "whole-name" in fault]


def faults_in_results(sam, stage):
    result = {
        "ranks": [3, 5, 1, 2, 4],
        "winners": [2],
        "points": [10, -12, 0, 13, 0],
        "taken": [2, 1, 1, 3, 0],
    }
    for phase in "scored", "over":
        view = position(stage.base, 5, 7, names=NAMES, played=0, game=99, hand=[], legal=[], **result)
        stage.send(view | {"phase": phase})
        sam.summary.locator(".standings").wait_for()
        yield from faults_in_names(sam)


def faults_in_club(sam, easy):
    sam.page.locator(".ranking .whole-name").first.wait_for()
    # This is all that the setting does to a club's page.
    sam.page.evaluate("on => document.documentElement.classList.toggle('easy', on)", easy)
    return faults_in_names(sam)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_own_seat_and_the_names_in_results_and_standings_are_whole(visit, language):
    sam, faults = visit("Sam", locale=language), []
    club = Member.founding(sam.api)
    club.keep_pad(**{name: 10 * place for place, name in enumerate(NAMES)})
    sam.page.goto(f"/clubs/{club.id}/history")
    for screen, easy in product(SCREENS, (False, True)):
        sam.resize(screen)
        faults += [f"{screen}, {easy=}: {fault}" for fault in faults_in_club(sam, easy)]

    stage = Stage(sam, sam.api.open_table(level="easy"))
    for easy in as_usual_and_easy_to_see(sam):
        for screen, check in product(SCREENS, (faults_in_own_seat, faults_in_results)):
            sam.resize(screen)
            faults += [f"{screen}, {easy=}: {fault}" for fault in check(sam, stage)]
    assert not faults, "\n".join(faults)
