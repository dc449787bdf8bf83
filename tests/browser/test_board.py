"""What the table shows, and Easy to see and tap, in a page that is fed made-up views."""

import pytest
from playwright.sync_api import expect

from tests.browser.at_table import CORNER, name_of
from tests.browser.staging import Stage, position

# No voice is installed where the tests run, so this notes what the browser was asked to say.
LISTENER = "window.spoken = []; speechSynthesis.speak = ({text}) => spoken.push(text)"


@pytest.fixture
def seated(visit):
    def seat(large_text=False, **options):
        sam = visit(reduced_motion="reduce", **options)
        sam.context.add_init_script(LISTENER)
        if large_text:
            sam.double_text_size()
        return sam, Stage(sam, sam.api.open_table(level="easy"))

    return seat


def seat_of(visitor, name):
    return visitor.page.locator(".table").get_by_role("group", name=name, exact=True)


def with_tricks_won(view, winners):
    """The position after some whole tricks, of cards that nobody will look at."""
    cards = iter([rank + suit for suit in "CDS" for rank in "2467"])
    seats = [0, 1, 2, 3]
    tricks = [
        {
            "seats": seats,
            "cards": [next(cards) for _ in seats],
            "winning": [seat] * 4,
            "winner": seat,
        }
        for seat in winners
    ]
    return {**view, "tricks": tricks, "plays": [card for trick in tricks for card in trick["cards"]]}


def test_seats_show_their_tricks_as_slots_and_a_computer_tells_its_level(seated):
    sam, stage = seated()
    stage.send(with_tricks_won(position(stage.base, 4, 7, played=0, bids=[2, 0, 1, 5]), [0, 1, 2]))
    for name, slots, words in [
        ("You", ["slot slot-won", "slot"], "need 1"),
        ("Ada", ["slot slot-extra"], "1 over"),
        ("Abuela", ["slot slot-won"], "enough"),
        ("Cleo", [], "0 of 5"),
    ]:
        expect(seat_of(sam, name).locator(".slot")).to_have_class(slots)
        expect(seat_of(sam, name)).to_contain_text(words)
    sam.sees("1 trick too many bid")
    expect(sam.page.locator(".arena .face-computer")).to_have_count(2)
    sam.tap(seat_of(sam, "Ada"))
    sam.sees("Normal computer")


def test_the_winning_card_is_marked_before_the_trick_is_full(seated):
    sam, stage = seated()
    for played, card, name in [(2, "9 of hearts", "Ada"), (3, "Queen of hearts", "Cleo")]:
        stage.show(5, 7, played=played)
        assert name_of(sam.page.locator(".played-winning")) == card
        expect(sam.page.locator(".prompt")).to_contain_text(f"{name}\u2069 is winning")
    stage.show(10, 5)
    sam.check_accessible()


def test_the_table_says_when_sharp_is_getting_ready(seated):
    sam, stage = seated()
    stage.show(4, 7, played=0, warming=True)
    sam.sees("Sharp is getting ready")


def test_very_large_text_turns_on_easy_to_see_and_tap_and_the_menu_turns_it_off(seated):
    sam, _ = seated(large_text=True)
    sam.press("Menu")
    switch = sam.page.get_by_role("switch", name="Easy to see and tap")
    expect(switch).to_be_checked()
    sam.tap(switch)
    sam.page.reload()
    sam.press("Menu")
    expect(switch).not_to_be_checked()


def test_with_easy_to_see_and_tap_only_the_button_that_names_a_card_plays_it(seated):
    sam, stage = seated(large_text=True)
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


def test_bids_and_cards_are_spoken_to_someone_who_asks(seated):
    sam, stage = seated(large_text=True)
    view = stage.show(4, 3, played=1)
    sam.press("Menu")
    sam.tap(sam.page.get_by_role("switch", name="Speak bids and cards"))
    sam.press("Close")
    stage.send(position(stage.base, 4, 3, played=2, game=view["game"]))
    expect(sam.page.get_by_role("log")).to_contain_text("plays the 4 of hearts")
    assert sam.page.evaluate("spoken") == ["\u2068Abuela\u2069 plays the 4 of hearts"]


def test_a_game_opens_with_a_cut_for_the_deal(seated):
    sam, stage = seated()
    sam.page.clock.install()
    cut = [{"rank": rank, "suit": "D"} for rank in "492K"]
    stage.show(4, 7, "bidding", cut=cut, bids=[None] * 4, has_bid=[False] * 4, pace=100)
    sam.sees("cuts the highest card, and deals")
    assert name_of(sam.page.locator(".played-winning")) == "King of diamonds"
    expect(sam.hand).to_have_count(0)
    sam.page.clock.fast_forward("05:00")
    expect(sam.hand).to_have_count(7)


def test_nothing_can_be_taken_back_in_the_daily_or_among_friends(seated):
    sam, stage = seated()
    stage.show(4, 7)
    expect(sam.button("Take back")).to_have_count(1)
    for kind, day in [("daily", "2026-01-05"), ("friends", None)]:
        stage.show(4, 7, kind=kind, day=day)
        expect(sam.button("Take back")).to_have_count(0)


def test_with_easy_to_see_and_tap_a_finished_trick_stays_long_enough_to_read(seated):
    sam, stage = seated(large_text=True)
    sam.page.clock.install()
    view = stage.show(4, 3, played=4, legal=[])
    sam.page.clock.pause_at(sam.page.evaluate("Date.now()") / 1000 + 60)
    won = {**view["tricks"][0], "winner": 3}
    stage.send({**view, "tricks": [won], "pace": 0.5})
    expect(sam.page.locator(".played-winner")).to_have_count(1)
    for _ in range(4):
        sam.page.clock.run_for(1000)
    expect(sam.trick).to_have_count(4)
    sam.page.clock.resume()
    expect(sam.trick).to_have_count(0)
