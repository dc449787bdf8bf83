"""Easy to see and tap, in a page that is fed made-up views."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_table import CORNER
from tests.browser.staging import Stage, position

# No voice is installed where the tests run, so this notes what the browser was asked to say.
LISTENER = "window.spoken = []; speechSynthesis.speak = ({text}) => spoken.push(text)"


@pytest.fixture
def seated(visit):
    sam = visit()
    sam.context.add_init_script(LISTENER)
    sam.double_text_size()
    return sam, Stage(sam, sam.api.open_table(level="easy"))


def test_with_easy_to_see_and_tap_only_the_button_that_names_a_card_plays_it(seated):
    sam, stage = seated
    stage.show(4, 3)
    ace, six = sam.card("Ace of hearts"), sam.card("6 of hearts")
    ace.tap(position=CORNER)
    ace.tap(position=CORNER)
    six.drag_to(sam.page.locator(".arena"), source_position=CORNER)
    expect(sam.button("Play the 6 of hearts")).to_be_visible()
    expect(sam.hand).to_have_count(3)
    sam.check_accessible()

    # A tremor's second touch, on the edge of the next card.
    ace.tap(position={"x": 4, "y": 60})
    x, y = sam.page.evaluate("[thumb.x, thumb.y]")
    with sam.hurrying(800):
        sam.page.touchscreen.tap(x - 12, y)
    sam.press("Play the ace of hearts")
    expect(ace).to_have_count(0)


def test_very_large_text_turns_it_on_and_the_menu_offers_a_voice_and_turns_it_off(seated):
    sam, stage = seated
    view = stage.show(4, 3, played=1)
    sam.press("Menu")
    switch = sam.page.get_by_role("switch", name="Easy to see and tap")
    expect(switch).to_be_checked()
    sam.tap(sam.page.get_by_role("switch", name="Speak bids and cards"))
    stage.send(position(stage.base, 4, 3, played=2, game=view["game"]))
    expect(sam.page.locator("[role=log]")).to_contain_text("plays the 4 of hearts")
    assert sam.page.evaluate("spoken") == ["\u2068Abuela\u2069 plays the 4 of hearts"]

    sam.tap(switch)
    sam.page.reload()
    sam.press("Menu")
    expect(switch).not_to_be_checked()
