"""A game's report, the advice in You, and practice."""

from playwright.sync_api import expect

from tests.browser.visitor import SMALL_PHONE
from tests.progress.test_progress_api import overbid, progress


def test_a_badly_bid_game_leads_to_its_report_a_habit_and_practice(visit):
    sam = visit(size=SMALL_PHONE)
    view = sam.api.open_table(level="easy", rules={"schedule": " ".join(["1"] * 24)})
    overbid(sam.api)
    progress(sam.api)
    sam.page.goto(f"/report/{view['id']}/1")
    sam.sees("Your bids cost you most")
    sam.sees("Better was")
    sam.check_accessible()
    sam.press("Next choice")
    sam.sees("The second costliest")

    sam.page.goto("/you")
    sam.sees("Your skill")
    sam.check_accessible()
    sam.press("Habits and results")
    sam.check_accessible()
    sam.press("Practise this")
    sam.tap(sam.page.locator(".question-bids button").first)
    sam.sees("to make it")
    sam.check_accessible()
    sam.press("Next")
    sam.sees("What do you bid?")
    sam.press("Back")
    expect(sam.page).to_have_url("/you")
