"""Each person reads their own language, even at one table."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from ohhell.words import LANGUAGES
from tests.browser.tabs import sees_play
from tests.support.translations import translated

spanish, dutch = partial(translated, "es"), partial(translated, "nl")


def test_a_spanish_and_a_dutch_browser_sit_at_one_table(visit):
    ana, wim = visit("Ana", locale="es-MX"), visit(locale="nl-BE")
    readers = {ana: spanish, wim: dutch}
    lobby = ana.sit_down(friends=True, seats=2, rules={"schedule": "2"})
    wim.page.goto(f"/join/{lobby['invite']}")
    wim.fill("Je naam", "Wim")
    wim.press("Schuif aan")
    ana.press("Reglas")
    for visitor, words in readers.items():
        visitor.sees(words("Turn up a card: its suit is trump."))
    ana.press(spanish("Use these rules"))

    ana.press("Empezar la partida")
    wim.press(dutch("Say something"))
    wim.press(dutch("Nice one"))
    ana.sees(spanish("Nice one"))
    wim.follow_with_api()
    ana.api.play_until("over", others=[wim.api])
    for visitor, words in readers.items():
        visitor.press(words("The last hand"))
        visitor.press(words("Review hand"))
        review = visitor.page.locator(".verdict-reason").first
        expect(review).to_be_visible()
        assert not re.search(r"\b(the|you|your)\b", visitor.page.inner_text("body"), re.IGNORECASE)


def test_a_language_chosen_on_the_join_page_outranks_the_browsers_and_stays(visit, server):
    lobby = server.player("Ana").open_table(friends=True)
    oma = visit()
    oma.page.goto(f"/join/{lobby['invite']}")
    oma.fill("Your name", "Oma")
    oma.page.get_by_label("Language").select_option("Nederlands")
    expect(oma.page.get_by_label("Je naam")).to_have_value("Oma")
    oma.press("Schuif aan")
    oma.sees(dutch("Turn up a card: its suit is trump."))
    oma.page.goto("/join/ZZZZZZZZZZZZZZZZ")
    oma.sees(dutch("No table here"))
    expect(oma.page.get_by_role("alert").first).to_contain_text("link")

    oma.page.goto("/settings")
    expect(oma.page.locator("html")).to_have_attribute("lang", "nl")
    expect(oma.page.get_by_role("img", name="hartenvrouw")).to_have_text("V")
    oma.page.get_by_label("Taal").select_option("English")
    expect(oma.page.get_by_role("img", name="Queen of hearts")).to_have_text("Q")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_screen_is_light_with_one_language_and_asks_no_other_site(visit, language):
    sam = visit(locale=language)
    sam.page.goto("/")
    sam.sees(translated(language, "New to the game?"))
    sam.page.evaluate("document.fonts.ready")
    fetched = sam.page.evaluate(
        "performance.getEntriesByType('resource').map(r => [r.name, r.encodedBodySize])"
    )
    assert all(address.startswith(f"{sam.url}/") for address, _ in fetched)
    assert {found for address, _ in fetched for found in re.findall(r"/assets/(\w\w)-", address)} == (
        {language} - {"en"}
    )
    assert 0 < sum(size for _, size in fetched) < 100_000

    # The rest of the language comes with the next screen.
    sam.press(translated(language, "New to the game?"))
    sam.sees(translated(language, "How to play"))


def test_a_system_with_a_malformed_language_tag_still_gets_the_game(visit):
    sam = visit()
    sam.page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['en-US@posix']})")
    sam.page.goto("/")
    sees_play(sam)
