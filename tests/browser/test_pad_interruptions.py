"""The score pad, when its server stops or its connection drops."""

import re

from playwright.sync_api import expect

from tests.browser.at_pad import (
    FOUR,
    Connection,
    key_in,
    line,
    open_pad,
    score,
    sees_title,
)
from tests.browser.visitor import SMALL_PHONE


def test_a_pad_keeps_score_without_its_server_through_a_reload_and_catches_up(visit, start_server):
    server = start_server()
    keeper = visit(server=server, size=SMALL_PHONE, host="localhost")
    open_pad(keeper, FOUR[:3], schedule="2 1")
    keeper.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    key_in(keeper, 2)
    keeper.api.until(lambda view: view["entries"])
    server.stop()

    keeper.press("Undo")
    key_in(keeper, 1, 0)
    keeper.sees("Not 1: the bids may not add up to 2")
    key_in(keeper, 0)
    score(keeper, "Ann", "Bo")
    keeper.page.reload()
    keeper.sees("7 entries pending")
    expect(line(keeper, "Ann")).to_contain_text("total 11")

    keeper.press("Scores")
    keeper.press("Download CSV")
    keeper.sees("can’t be reached")
    keeper.press("Print view")
    keeper.sees("Score sheet")
    keeper.page.go_back()
    key_in(keeper, 0, 0, 0)
    score(keeper)
    keeper.sees("someone else must have made their bid too")
    score(keeper, "Ann", "Cy")
    keeper.sees(re.compile("Ann. wins"))

    server.start()
    expect(keeper.button("Play again")).to_be_enabled()
    assert [column["total"] for column in keeper.api.view()["columns"]] == [21, 10, 10]


def test_an_entry_that_is_refused_waits_for_the_keeper_to_decide(visit):
    keeper = visit()
    connection = Connection(keeper)
    open_pad(keeper)
    sees_title(keeper, "Hand 1 of 13")
    connection.cut()
    key_in(keeper, 1, 2, 3)
    # Meanwhile, on the keeper's other phone:
    keeper.api.do("entries", game=1, entries=[{"id": "other", "what": "leaves", "hand": 1, "player": 1}])
    connection.mend()
    keeper.sees("That player is not in hand 1.")
    expect(keeper.page.locator(".pad-unwritten li")).to_have_text(
        [re.compile("Bo. bid 2"), re.compile("Cy. bid 3")]
    )
    keeper.check_accessible()
    keeper.press("Discard the first")
    keeper.api.until(lambda view: view["hands"][0]["bids"] == {"0": 1, "2": 3})
