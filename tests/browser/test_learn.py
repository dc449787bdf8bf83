"""The guided hand, and the rules page that leads to it."""

from playwright.sync_api import expect

from tests.browser.tabs import open_tab
from tests.browser.visitor import ANIMATED, SMALL_PHONE


def read_the_opening(learner):
    for words in ("there will be five tricks", "hearts are trump", "each player says how many"):
        learner.sees(words)
        expect(learner.bids).to_have_count(0)
        learner.press("Next")


def test_a_newcomer_is_led_from_the_rules_page_through_a_hand_to_its_score(visit):
    sam = visit(size=SMALL_PHONE)
    sam.page.goto("/rules")
    expect(sam.page.get_by_role("row", name="10 5 9 5 9")).to_be_visible()
    sam.tap(sam.page.get_by_text("Do the computers peek?"))
    sam.sees("Never.")
    open_tab(sam, "Play")
    sam.press("New to the game?")
    sam.sees("Bidding zero")
    sam.check_accessible()
    sam.press("Play a guided hand")
    read_the_opening(sam)
    sam.sees("called the hook")
    sam.check_fits()
    sam.bid(1)
    for lesson, card in [
        ("Follow suit", "5 of clubs"),
        ("Trump it", "Jack of hearts"),
        ("Now stop winning", "2 of diamonds"),
        ("Duck", "Queen of spades"),
    ]:
        sam.sees(lesson)
        expect(sam.card(card)).to_have_attribute("aria-description", "Suggested")
        sam.play(card)
    sam.sees("You bid 1 and made it")
    sam.sees("11 for you")
    expect(sam.page.get_by_role("log")).to_contain_text("You bid 1 and made it")

    sam.page.goto("/")
    sam.sees("I have a key")
    expect(sam.button("New to the game?")).to_have_count(0)


def test_the_trump_is_turned_up_once_and_a_learner_who_goes_their_own_way_is_still_guided(visit):
    sam = visit(**ANIMATED)
    sam.page.goto("/learn")
    sam.page.evaluate(
        "window.begun = []; addEventListener('animationstart', e => begun.push(e.animationName))"
    )
    sam.press("Play a guided hand")
    read_the_opening(sam)
    sam.bid(5)
    sam.sees("Play the 5 of clubs")
    assert sam.page.evaluate("begun").count("card-turned") == 1
    sam.page.emulate_media(reduced_motion="reduce")
    sam.follow_with_api()
    sam.api.play_until("over")
    sam.sees("Too few tricks scores nothing")
    sam.press("Play a short, easy game")
    sam.sees("Hand 1 of 7")
