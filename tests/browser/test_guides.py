"""The guides, read as a player reads them."""

from playwright.sync_api import expect

from tests.browser.tabs import open_tab
from tests.browser.visitor import DESKTOP, SMALL_PHONE


def test_a_reader_chooses_first_is_told_why_and_reaches_the_score(visit):
    sam = visit(size=SMALL_PHONE)
    sam.page.goto("/rules")
    expect(sam.page.get_by_role("row", name="10 5 9 5 9")).to_be_visible()
    open_tab(sam, "Learn")
    sam.sees("can’t bid what you want")
    sam.check_accessible()
    sam.press("On the hook")
    sam.press("Begin")
    sam.sees("Up or down?")
    expect(sam.page.locator("[aria-description=Suggested]")).to_have_count(0)
    sam.bid(0)
    sam.sees("zero is impossible")
    sam.check_accessible()
    sam.press("Undo")
    sam.bid(2)
    sam.sees("the only way is up")
    sam.press("Next")

    sam.sees("Mind the queen")
    sam.play("Queen of spades")
    sam.sees("But you need two")
    sam.press("Undo")
    expect(sam.card("3 of spades")).to_have_attribute("aria-description", "Suggested")
    sam.play("3 of spades")
    sam.press("Next")

    sam.sees("The sure one")
    sam.page.reload()
    sam.sees("The sure one")
    sam.play("Ace of hearts")
    sam.sees("One to find")
    sam.play("Queen of spades")
    sam.press("Next")
    sam.sees("You bid 2 and made it")

    sam.press("Next: Spoiling the leader")
    sam.sees("Cleo has 52 points")
    sam.page.go_back()
    sam.sees("One hand each")


def test_a_guide_can_be_read_by_keyboard_alone(visit):
    sam = visit(size=DESKTOP)
    sam.page.goto("/learn")
    sam.button("Bidding zero").press("Enter")
    keys = sam.page.keyboard
    expect(sam.button("Begin")).to_be_focused()
    keys.press("Enter")
    sam.sees("How many?")
    keys.press("0")
    keys.press("Enter")
    expect(sam.button("Next")).to_be_focused()
    keys.press("Enter")
    sam.sees("Over or under?")
    expect(sam.playable.and_(sam.page.locator(":focus"))).to_have_count(1)
