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
from tests.browser.tabs import open_tab, sees_play
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.support.player import ok
from tests.support.waiting import eventually


def test_a_whole_game_for_five_on_a_small_phone_with_a_big_screen_following(visit):
    keeper, screen = visit(size=SMALL_PHONE), visit(size=DESKTOP)
    keeper.page.goto("/")
    open_tab(keeper, "Together")
    keeper.press("Score pad")
    keeper.page.get_by_label("Player 1").focus()
    keeper.page.keyboard.type("Ann\nBo\nCy\nDi\nZoë")
    keeper.page.get_by_label("Who deals first").select_option(label="Zoë")
    list_hands(keeper, "7 1")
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
    score(keeper, "Ann", "Bo", "Di")
    sees_totals(screen, 12, 11, 0, 10, 0)
    key_in(keeper, 1, 0, 0, 1, 0)
    score(keeper, "Ann", "Bo", "Cy", "Di")

    sees_totals(screen, 22, 22, 10, 20, 0)
    for visitor in (keeper, screen):
        visitor.sees(re.compile("Ann. and .Bo. share the win"))
    keeper.check_accessible()
    keeper.page.goto("/you")
    keeper.press("Score pad for")
    keeper.sees("Oh Hell for 5 players")
    keeper.check_fits()
    with keeper.page.expect_download() as download:
        keeper.press("Download CSV")
    assert "Zoë total" in download.value.path().read_text(encoding="utf-8-sig")

    keeper.page.evaluate("localStorage.clear()")
    keeper.page.goto("/pad")
    expect(keeper.page.get_by_label("Player 5")).to_have_value("Zoë")


def test_hand_3_is_corrected_during_hand_8(visit):
    keeper = visit(size=DESKTOP)
    open_pad(keeper, played=7)
    key_in(keeper, 1, 0)
    for leave_by in ("Cancel", "Save hand 3"):
        sees_totals(keeper, 0, 70, 70, 70)
        keeper.press("Correct hand 3")
        sees_title(keeper, "Correct hand 3")
        expect(keeper.button("Undo")).to_be_disabled()
        keeper.press("Change a bid")
        line(keeper, "Ann").click()
        key_in(keeper, 5)
        keeper.press(leave_by)
    sees_totals(keeper, 15, 70, 70, 70)
    sees_title(keeper, "Hand 8 of 13")
    expect(keeper.page.locator(".pad-bid")).to_have_text(["bid 1", "bid 0", "no bid", "no bid"])
    keeper.press("Undo")
    sees_totals(keeper, 0, 70, 70, 70)
    sees_title(keeper, "Hand 8 of 13")


def test_a_long_sheet_opens_at_the_hand_being_played(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, played=12)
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


def test_one_joins_at_hand_5_another_leaves_at_hand_7_and_the_game_is_cut_short(visit):
    keeper = visit(size=DESKTOP)
    open_pad(keeper, played=4, schedule="1 2 3 4 12 12 12 3")
    change(keeper, "Someone joins", "Join from hand 5", Name="Eve", Starting_score="25")
    keeper.sees(re.compile("10 cards · .Di. deals"))
    for _ in range(2):
        key_in(keeper, 0, 0, 0, 0, 0)
        score(keeper, "Bo", "Cy", "Di", "Eve")
    sees_totals(keeper, 0, 60, 60, 60, 45)
    change(keeper, "Someone leaves", "Leave before hand 7", Who_leaves="Bo")
    keeper.sees(re.compile("12 cards · .Ann. deals"))
    key_in(keeper, 3, 3, 3)
    keeper.sees("Not 3: the bids may not add up to 12")
    change(keeper, "Shorten the game", "End with hand 6")
    expect(keeper.page.locator(".standings bdi")).to_have_text(["Cy", "Di", "Eve", "Ann"])


def test_seventeen_tricks_and_then_a_second_game_from_hand_1(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, FOUR[:3], schedule="17")
    expect(keeper.page.get_by_role("button", name="17", exact=True)).to_be_in_viewport(ratio=1)
    key_in(keeper, 17, 0, 1)
    score(keeper, "Ann", "Bo")
    keeper.sees("27 points · 1 hand")
    keeper.press("Play again")
    sees_title(keeper, "Hand 1 of 1")
    keeper.sees(re.compile("17 cards · .Ann. deals"))


def test_a_tie_waits_for_its_playoff_if_the_rules_have_one(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, played=1, schedule="2", playoff=True)
    keeper.sees("Who won the play-off?")
    expect(keeper.page.locator(".pad-playoff button")).to_have_text(["Bo", "Cy", "Di"])
    keeper.press("Cy")
    keeper.sees(re.compile("Cy. wins"))
    keeper.sees("Won in a play-off")
    keeper.press("Undo")
    keeper.sees("Who won the play-off?")


def test_the_screen_is_kept_awake_while_the_pad_is_open(visit):
    keeper = visit(host="localhost")
    # A headless browser has no screen to keep on, so the lock is only noted.
    # As in Safari, it is granted only after a tap.
    keeper.page.add_init_script("""
        addEventListener("click", () => window.tapped = true, true);
        navigator.wakeLock.request = async () => {
            if (!window.tapped) throw new DOMException("", "NotAllowedError");
            window.awake = true;
            return Object.assign(new EventTarget(), {release: () => awake = false});
        };
    """)
    open_pad(keeper)
    keeper.press("Menu")
    assert keeper.page.evaluate("awake")
    keeper.press("Home")
    sees_play(keeper)
    eventually(lambda: not keeper.page.evaluate("awake"))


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


def test_a_lone_miss_is_worked_out_again_when_a_bid_of_the_last_game_is_corrected(visit):
    keeper = visit()
    view = open_pad(keeper, schedule="7", scoring="penalty")
    key_in(keeper, 2, 1, 3, 3)
    score(keeper, "Ann", "Bo", "Cy")
    keeper.press("Play again")
    sees_title(keeper, "Hand 1 of 1")
    keeper.press("Menu")
    keeper.press("Correct an earlier game")
    keeper.press("Open game 1")
    sees_totals(keeper, 12, 11, 13, "−2")
    keeper.press("Correct hand 1")
    keeper.press("Change a bid")
    line(keeper, "Ann").click()
    key_in(keeper, 1)
    line(keeper, "Ann").click()
    expect(line(keeper, "Di")).to_contain_text("took 2")
    line(keeper, "Di").click()
    keeper.sees("That makes 8 tricks, but this hand has 7.")
    expect(keeper.button("Save hand 1")).to_be_disabled()
    line(keeper, "Di").click()
    keeper.press("Save hand 1")
    sees_totals(keeper, 11, 11, 13, "−1")
    keeper.check_accessible()
    keeper.press("Back to game 2")
    sees_title(keeper, "Hand 1 of 1")
    eventually(
        lambda: ok(keeper.api.get(f"/api/tables/{view['id']}/games/1/sheet"))["totals"] == [11, 11, 13, -1]
    )


def test_the_second_of_two_who_share_a_name_deals(visit):
    keeper = visit(size=DESKTOP)
    keeper.page.goto("/pad")
    keeper.page.get_by_label("Player 1").focus()
    keeper.page.keyboard.type("Sam\nSam")
    keeper.page.get_by_label("Who deals first").select_option(label="Sam (player 2)")
    keeper.page.reload()
    expect(keeper.page.get_by_label("Who deals first").locator(":checked")).to_have_text("Sam (player 2)")
    keeper.press("Start the sheet")
    keeper.sees(re.compile("7 cards · .Sam 2. deals"))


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
    change(keeper, "Someone sits out", "Sit out hand 12", Who_sits_out="Di")
    change(keeper, "Resize a hand", "Deal 26 cards in hand 12", Cards_each="26 cards · needs 6 decks")
    change(keeper, "Add a hand", "Add hand 13")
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


def test_play_again_begins_a_new_game_on_a_pad_that_was_opened_from_its_sheet(visit):
    keeper = visit()
    view = open_pad(keeper, played=1, schedule="2")
    keeper.page.goto(f"/games/{view['id']}/1")
    keeper.press("Correct this game")
    keeper.press("Play again")
    sees_title(keeper, "Hand 1 of 1")
