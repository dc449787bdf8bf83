"""The score pad, as its keeper uses it."""

import re
from datetime import date

from playwright.sync_api import expect

from tests.browser.at_pad import (
    FOUR,
    change,
    key_in,
    line,
    open_pad,
    score,
    sees_title,
    sees_totals,
)
from tests.browser.choosing_rules import list_hands
from tests.browser.visitor import DESKTOP, SMALL_PHONE


def test_a_whole_game_for_five_on_a_small_phone_with_a_big_screen_following(visit):
    keeper, screen = visit(size=SMALL_PHONE), visit(size=DESKTOP)
    keeper.page.goto("/together")
    keeper.press("Score pad")
    keeper.page.get_by_label("Player 1").focus()
    keeper.page.keyboard.type("Ann\nBo\nCy\nDi\nZoë")
    keeper.page.get_by_label("Who deals first").select_option(label="Zoë")
    list_hands(keeper, "7")
    keeper.check_accessible()
    keeper.press("Start the sheet")
    keeper.press("Menu")
    keeper.press("Let others follow")
    screen.page.goto(f"/watch/{keeper.page.locator('.join-code').inner_text()}")
    keeper.check_accessible()
    keeper.press("Close")

    key_in(keeper, 2, 1, 1, 0)
    for visitor in (keeper, screen):
        visitor.sees("Not 3: the bids may not add up to 7")
        visitor.check_accessible()
    expect(keeper.page.get_by_role("button", name="3", exact=True)).to_be_disabled()
    key_in(keeper, 1)
    keeper.check_accessible()
    score(keeper, "Bo", "Cy", "Di")

    sees_totals(screen, 0, 11, 11, 10, 0)
    for visitor in (keeper, screen):
        visitor.sees(re.compile("Bo. and .Cy. share the win"))
    keeper.check_accessible()
    screen.page.close()
    keeper.press("Play again")
    keeper.sees(re.compile("7 cards · .Ann. deals"))
    keeper.page.goto("/you")
    keeper.tap(keeper.button("Score pad for").last)
    keeper.sees("Oh Hell for 5 players")
    keeper.check_fits()
    with keeper.page.expect_download() as download:
        keeper.press("Download CSV")
    assert "Zoë total" in download.value.path().read_text(encoding="utf-8-sig")
    keeper.press("Correct this game")
    expect(keeper.button("Back to game 2")).to_be_visible()
    keeper.check_accessible()

    keeper.page.evaluate("localStorage.clear()")
    keeper.page.goto("/pad")
    expect(keeper.page.get_by_label("Player 5")).to_have_value("Zoë")


def test_a_small_phone_has_room_for_a_bid_of_17_and_opens_a_long_sheet_at_the_hand_being_played(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, FOUR[:3], played=12, schedule="2 " * 12 + "17")
    expect(keeper.page.get_by_role("button", name="17", exact=True)).to_be_in_viewport(ratio=1)
    keeper.press("Scores")
    current = keeper.page.locator(".sheet [aria-current=true] th")
    expect(current).to_have_text("13")
    expect(current).to_be_in_viewport(ratio=1)


def test_the_rules_and_the_print_view_lead_back_to_the_pad(visit):
    keeper = visit()
    open_pad(keeper, played=1)
    for dialog, link, title in (
        ("Menu", "This game’s rules", "House rules"),
        ("Scores", "Print view", "Score sheet"),
    ):
        sees_title(keeper, "Hand 2 of 13")
        keeper.press(dialog)
        keeper.press(link)
        keeper.sees(title)
        keeper.page.reload()
        keeper.press("Back")
    sees_title(keeper, "Hand 2 of 13")


def test_a_second_tap_gives_no_second_bid_and_never_buries_the_winner(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, schedule="2 1")
    key_in(keeper, 1)
    keeper.tap_again()
    expect(keeper.page.locator(".pad-bid")).to_have_text(["bid 1", "no bid", "no bid", "no bid"])
    key_in(keeper, 1, 1, 2)
    keeper.tap_again()
    score(keeper, "Ann")
    keeper.sees("Hand 2 of 2")

    def still_sees_the_winner():
        expect(keeper.button("Play again")).to_be_enabled()
        keeper.tap_again()
        # An entry comes after whatever that tap may have sent.
        keeper.press("Undo")
        keeper.api.until(lambda view: not view["winners"])
        assert keeper.api.view()["game"] == 1

    change(keeper, "Shorten the game", "End with hand 1")
    still_sees_the_winner()
    key_in(keeper, 0, 0, 0, 0)
    score(keeper, "Ann", "Bo", "Cy")
    expect(keeper.button("Play again")).to_be_enabled()
    keeper.tap_again(ms=5000)
    still_sees_the_winner()
    keeper.press("Score hand")
    keeper.press("Scores")
    keeper.press("Correct hand 1")
    keeper.press("Save hand 1")
    expect(keeper.button("Play again")).to_be_enabled()
    keeper.tap_again()
    keeper.press("Scores")
    sees_totals(keeper, 21, 10, 10, 0)


def test_twelve_keep_score_on_a_phone_with_adjustments_a_sitter_out_and_an_extra_hand(visit):
    keeper = visit()
    names = [*FOUR, "Christopher", "Grandma Josephine", "Grandma Joan", *"HIJKL"]
    open_pad(keeper, names, played=11, schedule="4 " * 12)
    keeper.press("± Points")
    keeper.page.get_by_label("Bo", exact=True).fill("7")
    keeper.press("Take away from Cy")
    keeper.page.keyboard.type("10")
    keeper.fill("Note", "Misdeal")
    keeper.check_accessible()
    keeper.page.get_by_label("In which hand").select_option(index=10)
    keeper.press("Write in hand 11")
    changes = [
        {"what": "sits-out", "hand": 12, "player": 3},
        {"what": "resizes", "hand": 12, "cards": 26},
        {"what": "adds-hand", "hand": 13, "cards": 4},
    ]
    keeper.api.do("entries", game=1, entries=[{"id": each["what"], **each} for each in changes])
    sees_title(keeper, "Hand 12 of 13")
    keeper.sees("26 cards · 6 decks")
    expect(line(keeper, "Di")).to_contain_text("Out")

    keeper.press("Scores")
    sees_totals(keeper, 0, 117, 100, *[110] * 9)
    keeper.sees(re.compile("Hand 11, .Misdeal.: .Bo. \\+7 and .Cy. −10"))
    expect(keeper.page.locator(".sheet time")).to_contain_text(str(date.today().year))
    expect(keeper.page.locator(".sheet [aria-current=true] th")).to_have_text("12")
    for part in keeper.page.locator(".sheet :is(thead bdi, tfoot td, [aria-current=true] th)").all():
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
    keeper.check_accessible()
