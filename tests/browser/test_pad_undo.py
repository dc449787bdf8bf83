"""Undo, when the server has the entries. client/src/pad/undo.test.ts takes many more steps without one."""

from playwright.sync_api import expect

from tests.browser.at_pad import Connection, change, key_in, line, open_pad, sees_title
from tests.browser.company import naming

SCREEN = """() => [...document.querySelectorAll(".pad-header, .pad-players, .pad-dock, .sheet")]
    .map((part) => part.textContent)
    .concat(document.querySelector(".pad-latest button").ariaLabel)"""
WAGER = naming("{Ann} wagers double")
# The smallest screen that has the sheet beside the hand.
TABLET = 800, 600
ALL_SENT = "() => !Object.keys(localStorage).some((key) => key.includes('entries'))"


def screen_once_sent(keeper):
    keeper.page.wait_for_function(ALL_SENT)
    return keeper.page.evaluate(SCREEN)


def rebid(keeper, name, bid):
    keeper.press("Change a bid")
    keeper.tap(line(keeper, name))
    key_in(keeper, bid)


def correct_hand_1(keeper):
    keeper.press("Correct hand 1")
    rebid(keeper, "Bo", 1)
    keeper.press("± Points")
    keeper.page.get_by_role("dialog").get_by_label("Ann", exact=True).fill("5")
    keeper.press("Write in hand")
    keeper.press("Save hand 1")
    expect(keeper.button("Cancel")).to_have_count(0)


def test_undo_is_exact_and_the_server_comes_to_what_the_phone_worked_out_alone(visit):
    keeper = visit(size=TABLET)
    connection = Connection(keeper)
    open_pad(keeper, played=1, schedule="3 3 3", double="H", streak=2, streak_bonus=5)
    keeper.press("Wagers")

    def undone(step, *details):
        before = screen_once_sent(keeper)
        step(*details)
        assert screen_once_sent(keeper) != before
        keeper.press("Undo")
        assert screen_once_sent(keeper) == before

    undone(lambda: change(keeper, "Someone sits out", "Sit out hand 2", Who_sits_out="Di"))
    undone(correct_hand_1, keeper)
    keeper.press("hearts")
    key_in(keeper, 2, 2, 0, 0)
    keeper.tap(line(keeper, "Bo"))
    undone(rebid, keeper, "Bo", 3)
    keeper.tap(line(keeper, "Cy"))
    keeper.press("Score hand")
    undone(keeper.press, "Score it anyway")

    connection.cut()
    keeper.press(WAGER)
    for name in "Cy", "Di":
        keeper.tap(line(keeper, name))
    keeper.press("Score hand")
    sees_title(keeper, "Hand 3 of 3")
    worked_out = keeper.page.evaluate(SCREEN)
    connection.mend()
    assert screen_once_sent(keeper) == worked_out
