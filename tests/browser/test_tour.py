"""Every screen, on a small phone, in a made-up language with longer words."""

import re
from contextlib import closing
from functools import cache
from urllib.parse import urlsplit

import pytest

from scripts.messages import ROOT
from tests.browser.tour import LEGS, made_up
from tests.browser.tour.reader import NAMES, Reader
from tests.support.server import Server

# axe-core is too slow for every stop. Each other screen's own tests run it.
AUDITED = {
    "Play, with a game to continue",
    "Set-up",
    "You",
    "Score sheet",
    "A challenge",
    "A reply to a challenge",
    "A challenge’s results",
    "Settings",
    "A wrong key",
    "How to play",
    "No such page",
}
PROPER_NOUNS = " ".join([*NAMES, "Rikiki", "Oh Hell"])
# Addresses and their parts, recovery keys, and tables' codes, which are spelled out for screen readers.
NOT_WORDS = re.compile(r"\S*cards\.test\S*|^/\w+$|\w+=\w+|\b[A-Z\d]{4}\b|\b[A-Z]( [A-Z]){3}\b")
BROWSERS_OWN_WORDS = """(language) => {
    const days = Array.from({length: 13}, (_, step) => new Date(2024, 0, 1 + 29 * step));
    const styles = [{dateStyle: "full"}, {day: "numeric", month: "short"}, {weekday: "short"}];
    const dates = styles.flatMap((style) => days.map(new Intl.DateTimeFormat(language, style).format));
    return [...dates, new Intl.ListFormat(language).format(["1", "2"])].join(" ");
}"""


@pytest.fixture(scope="module")
def sam(browser, tmp_path_factory):
    folder, catalogue = tmp_path_factory.mktemp("made-up"), made_up.catalogue()
    with closing(Server(folder, command=made_up.installed(catalogue, folder)).start()) as server:
        reader = Reader(browser, server, catalogue)
        yield reader
        reader.context.close()


@cache
def allowed_words(page):
    browsers_own = page.evaluate(BROWSERS_OWN_WORDS, made_up.STANDS_IN_FOR)
    return set(re.findall(r"\w+", f"{PROPER_NOUNS} {browsers_own}"))


def faults_on_screen(sam):
    found, allowed = sam.inspect(), allowed_words(sam.page)

    def has_english(text):
        words = re.findall(r"[^\W\d_]+", NOT_WORDS.sub("", text))
        return any(word.isascii() and word not in allowed for word in words)

    return found["faults"] + [f"“{text}” is English" for text in found["words"] if has_english(text)]


def routes_missed(paths):
    def pattern(route):
        return re.sub(r"/:\w+", "/[^/]+", re.sub(r"/:\w+[?*]", "(/[^/]+)?", route))

    routes = re.findall(r'"(/[^"]*)": \(\)', (ROOT / "client/src/routes.tsx").read_text())
    return [route for route in routes if not any(re.fullmatch(pattern(route), path) for path in paths)]


@pytest.mark.timeout(900)
def test_no_screen_has_english_left_or_words_that_do_not_fit(sam):
    faults, stops, visited = [], set(), set()
    for leg in LEGS:
        sam.become_a_newcomer()
        for stop in leg(sam):
            faults += [f"{stop}: {fault}" for fault in faults_on_screen(sam)]
            stops.add(stop)
            visited.add(urlsplit(sam.page.url).path)
            if stop in AUDITED:
                sam.check_accessible()
    faults += sam.errors
    assert not faults, "\n".join([*faults, "To see them: make tour ARGS=made-up"])
    assert stops >= AUDITED
    assert routes_missed(visited) == []
    assert routes_missed(visited - {"/settings"}) == ["/settings"]


def test_faults_planted_in_a_screen_are_found(sam):
    sam.go("/nowhere")
    sound = sam.page.inner_html("main")
    assert faults_on_screen(sam) == []
    for plant, fault in {
        "link.append(' now')": "is English",
        "link.ariaLabel = 'Home'": "is English",
        "link.title = new Date(2024, 2).toLocaleDateString(undefined, {dateStyle: 'long'})": "is English",
        "link.style.cssText = 'width: 5em; white-space: nowrap'": "sticks out",
        "text.style.cssText = 'height: 1lh; overflow: hidden'": "is cut off",
        "text.style.cssText = 'width: 3em; overflow-wrap: anywhere'": "breaks inside a word",
        "text.style.marginTop = '-5em'": "overlaps",
        "link.style.width = '30em'": "scrolls sideways",
    }.items():
        parts = [sam.page.locator(part).element_handle() for part in ("main > a", ".panel p")]
        sam.page.evaluate(f"([link, text]) => {{ {plant} }}", parts)
        assert any(fault in found for found in faults_on_screen(sam)), plant
        sam.page.locator("main").evaluate("(main, sound) => main.innerHTML = sound", sound)
