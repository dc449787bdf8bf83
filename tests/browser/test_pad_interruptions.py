"""The score pad, when a connection drops, a phone dies or the keeper looks away."""

import re

from playwright.sync_api import expect

from tests.browser.at_pad import (
    FOUR,
    Connection,
    follow,
    key_in,
    line,
    open_pad,
    score,
    sees_title,
    sees_totals,
    write_hands,
)
from tests.browser.tabs import sees_play
from tests.browser.visitor import DESKTOP, SMALL_PHONE


def test_a_viewer_who_missed_three_hands_catches_up_and_is_handed_the_pad(visit):
    keeper = visit()
    viewer = visit(size=DESKTOP)
    connection = Connection(viewer)
    view = open_pad(keeper)
    follow(viewer, view)
    sees_title(viewer, "Hand 1 of 13")
    connection.cut()
    write_hands(keeper, view["hands"][:3])
    viewer.sees("Reconnecting")
    sees_title(viewer, "Hand 1 of 13")
    connection.mend()
    sees_totals(viewer, 0, 30, 30, 30)
    expect(viewer.page.locator(".keypad")).to_have_count(0)

    viewer.press("Menu")
    viewer.press("Offer to keep score")
    viewer.press("Make the offer")
    viewer.press("Close")
    keeper.press("offers to keep score")
    keeper.press("No, thanks")
    viewer.sees("Your offer to keep score was not taken up")
    viewer.press("Menu")
    viewer.press("Offer to keep score")
    viewer.press("Make the offer")
    keeper.press("offers to keep score")
    keeper.press("Hand the pad to")
    key_in(viewer, 2)
    expect(line(keeper, "Di")).to_contain_text("bid 2")
    expect(keeper.page.locator(".keypad")).to_have_count(0)
    keeper.page.goto("/you")
    expect(keeper.button("Score pad for")).to_contain_text("Hand ")


def test_a_follower_goes_on_from_a_copy_when_the_keepers_phone_has_died(visit):
    keeper, viewer = visit(), visit(size=DESKTOP)
    follow(viewer, open_pad(keeper, played=1))
    keeper.page.close()
    viewer.press("Menu")
    viewer.press("Offer to keep score")
    viewer.press("Go on from a copy")
    key_in(viewer, 0, 0, 0, 0)
    score(viewer, "Bo", "Di")
    sees_totals(viewer, 0, 20, 10, 20)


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


def test_home_leads_back_to_a_finished_pad_whose_entries_are_unsent(visit):
    keeper = visit()
    connection = Connection(keeper)
    open_pad(keeper, schedule="2")
    sees_title(keeper, "Hand 1 of 1")
    connection.cut()
    key_in(keeper, 0, 0, 0, 0)
    score(keeper, "Ann", "Bo", "Cy")
    keeper.press("Menu")
    keeper.press("Home")
    connection.mend()
    keeper.sees("8 entries pending")
    keeper.press("Back to your score pad")
    expect(keeper.button("Play again")).to_be_enabled()
    assert keeper.api.view()["winners"]


def test_of_two_tabs_on_different_earlier_games_the_first_gives_way(visit):
    keeper = visit()
    view = open_pad(keeper, schedule="2", names=FOUR[:2])
    for game in 1, 2:
        key_in(keeper, 0, 0)
        score(keeper, "Ann")
        keeper.press("Play again")
        keeper.api.until(lambda view, game=game: view["game"] > game)
    keeper.page.goto(f"/pad/{view['id']}?game=1")
    keeper.sees("Back to game 3")
    keeper.api.do("reopen", game=2)
    sees_title(keeper, "Hand 1 of 1")
    assert keeper.api.view()["earlier"]["game"] == 2


def test_a_follower_whose_first_request_is_lost_still_reaches_the_pad(visit):
    keeper, viewer = visit(), visit()
    view = open_pad(keeper)
    viewer.page.route("**/api/watch", lambda request: request.abort(), times=1)
    viewer.page.goto(f"/join/{view['code']}")
    sees_title(viewer, "Hand 1 of 13")


def test_unsent_entries_reach_the_pad_before_its_keeper_signs_out(visit):
    keeper, follower = visit(), visit().api
    connection = Connection(keeper)
    follower.watch(open_pad(keeper))
    sees_title(keeper, "Hand 1 of 13")
    connection.cut()
    key_in(keeper, 1, 2)
    keeper.page.goto("/settings")
    keeper.press("Sign this browser out")
    keeper.press("Sign out and lose my games")
    sees_play(keeper)
    assert follower.view()["hands"][0]["bids"] == {"0": 1, "1": 2}
