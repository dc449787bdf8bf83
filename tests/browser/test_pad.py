"""The score pad, as its keeper and those who follow it see it."""

import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.support.player import ok
from tests.support.waiting import eventually

FOUR = ["Ann", "Bo", "Cy", "Di"]
ENTRIES = "**/api/pads/*/entries"
ids = map(str, count())


def open_pad(keeper, names=FOUR, played=0, **rules):
    """The last name deals first. In the hands already played everyone bid 0, and Ann took every trick."""
    view = ok(keeper.api.post("/api/pads", json={"names": names, "dealer": len(names) - 1, "rules": rules}))
    keeper.api.watch(view)
    for hand in view["hands"][:played]:
        bids = [{"what": "bid", "player": key, "bid": 0} for key in hand["order"]]
        result = {"what": "result", "took": [{"player": key, "taken": 0} for key in hand["order"] if key]}
        entries = [{"id": next(ids), "hand": hand["number"], **entry} for entry in (*bids, result)]
        keeper.api.do("entries", game=1, entries=entries)
    keeper.page.goto(f"/pad/{view['id']}")
    return view


def follow(viewer, view):
    viewer.api.watch(view)
    viewer.page.goto(f"/pad/{view['id']}")
    return viewer


def line(visitor, name):
    return visitor.page.locator(".pad-player").filter(has=visitor.page.get_by_text(name, exact=True))


# These click, as taps so quick would count as double taps, which the pad guards against.
def key_in(keeper, *numbers):
    for number in numbers:
        keeper.page.locator(".keypad").get_by_role("button", name=str(number), exact=True).click()


def score(keeper, *made):
    for name in made:
        line(keeper, name).click()
    keeper.button("Score hand" if made else "Nobody made it").click()


def change(keeper, what, action, **answers):
    keeper.press("Menu")
    keeper.press(what)
    for label, value in answers.items():
        field = keeper.page.get_by_role("dialog").get_by_label(label.replace("_", " "))
        is_list = field.evaluate("field => field.tagName") == "SELECT"
        field.select_option(label=value) if is_list else field.fill(value)
    keeper.press(action)
    expect(keeper.page.get_by_role("dialog")).to_have_count(0)


def sees_title(visitor, title):
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(title)


def sees_totals(visitor, *totals):
    expect(visitor.page.locator(".sheet tfoot td")).to_have_text(list(map(str, totals)))


def test_a_whole_game_for_five_on_a_small_phone_with_a_big_screen_following(visit):
    keeper, screen = visit(size=SMALL_PHONE), visit(size=DESKTOP)
    keeper.page.goto("/")
    keeper.press("Score pad")
    keeper.page.get_by_label("Player 1").focus()
    keeper.page.keyboard.type("Ann\nBo\nCy\nDi\nZoë")
    keeper.page.get_by_label("Who deals first").select_option(label="Zoë")
    keeper.page.get_by_label("Short").check()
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
    for _ in range(5):
        key_in(keeper, 0, 0, 0, 0, 0)
        score(keeper, "Ann", "Bo", "Cy", "Di")
    key_in(keeper, 1, 0, 0, 1, 0)
    score(keeper, "Ann", "Bo", "Cy", "Di")

    sees_totals(screen, 72, 72, 60, 70, 0)
    for visitor in (keeper, screen):
        visitor.sees(re.compile("Ann. and .Bo. share the win!"))
    keeper.check_accessible()
    keeper.page.goto("/games")
    keeper.press("score pad for")
    keeper.sees("Oh Hell for 5 players")
    keeper.check_accessible()
    with keeper.page.expect_download() as download:
        keeper.press("Download CSV")
    assert "Zoë total" in download.value.path().read_text(encoding="utf-8-sig")

    keeper.page.evaluate("localStorage.clear()")
    keeper.page.goto("/pad")
    expect(keeper.page.get_by_label("Player 5")).to_have_value("Zoë")


def test_s1_hand_3_is_corrected_during_hand_8(visit):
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


def test_s2_tricks_that_do_not_add_up_are_named_and_kept(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, scoring="penalty")
    key_in(keeper, 2, 1, 1, 1)
    line(keeper, "Ann").click()
    keeper.page.reload()
    keeper.button("Next: the misses").click()
    key_in(keeper, 1, 0, 2)
    keeper.button("Score hand").click()
    keeper.sees("That makes 5 tricks, but this hand has 7.")
    assert keeper.api.until(lambda view: view["hands"][0]["problem"])["hands"][0]["result"]
    expect(keeper.page.locator(".pad-outcome")).to_have_text(["made it 2", "made it 1", "took 0", "took 2"])
    line(keeper, "Di").click()
    key_in(keeper, 4)
    keeper.button("Score hand").click()
    keeper.press("Scores")
    sees_totals(keeper, 12, 11, "−1", "−3")


def test_undo_takes_back_a_mistyped_count_and_the_last_player_has_what_is_left(visit):
    keeper = visit(size=DESKTOP)
    open_pad(keeper, scoring="penalty", schedule="5 4")
    key_in(keeper, 2, 1, 1, 0)
    keeper.press("Count tricks")
    key_in(keeper, 2, 4)
    keeper.sees("That makes 6 tricks, but this hand has 5.")
    keeper.press("Undo")
    key_in(keeper, 2, 1)
    keeper.press("Score hand")
    sees_totals(keeper, 12, "−1", 11, 10)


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


def test_s3_one_joins_at_hand_5_another_leaves_at_hand_7_and_the_game_is_cut_short(visit):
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
    expect(keeper.page.locator(".standings bdi")).to_have_text(["Bo", "Cy", "Di", "Eve", "Ann"])


def test_s4_a_viewer_who_missed_three_hands_catches_up_and_is_handed_the_pad(visit):
    keeper = visit()
    viewer = visit(size=DESKTOP)
    line_is_up, sockets = [True], []

    def relay(socket):
        sockets.append(socket)
        socket.connect_to_server() if line_is_up[0] else socket.close()

    viewer.page.route_web_socket("**/live", relay)
    follow(viewer, open_pad(keeper))
    sees_title(viewer, "Hand 1 of 13")
    line_is_up[0] = False
    sockets[0].close()
    for _ in range(3):
        key_in(keeper, 0, 0, 0, 0)
        score(keeper, "Bo", "Cy")
    viewer.sees("Reconnecting")
    sees_title(viewer, "Hand 1 of 13")
    line_is_up[0] = True
    sees_totals(viewer, 0, 30, 30, 0)
    expect(viewer.page.locator(".keypad")).to_have_count(0)

    viewer.press("Menu")
    viewer.press("Offer to keep score")
    viewer.press("Make the offer")
    keeper.press("offers to keep score")
    keeper.press("Hand the pad to")
    key_in(viewer, 2)
    expect(line(keeper, "Di")).to_contain_text("bid 2")
    expect(keeper.page.locator(".keypad")).to_have_count(0)


def test_s5_seventeen_tricks_and_then_a_second_game_from_hand_1(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, FOUR[:3], schedule="17")
    expect(keeper.page.get_by_role("button", name="17", exact=True)).to_be_in_viewport(ratio=1)
    key_in(keeper, 17, 0, 1)
    score(keeper, "Ann", "Bo")
    keeper.sees("With 27 points")
    keeper.press("Play again")
    sees_title(keeper, "Hand 1 of 1")
    keeper.sees(re.compile("17 cards · .Ann. deals"))


def test_a_tie_waits_for_its_playoff_if_the_rules_have_one(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper, played=1, schedule="2", playoff=True)
    keeper.sees("Who won the play-off?")
    expect(keeper.page.locator(".pad-dock button")).to_have_text(["Bo", "Cy", "Di"])
    keeper.press("Cy")
    keeper.sees(re.compile("Cy. wins!"))
    keeper.sees("after a play-off")
    keeper.press("Undo")
    keeper.sees("Who won the play-off?")


def test_the_screen_is_kept_awake_while_the_pad_is_open(visit):
    keeper = visit(host="localhost")
    # A headless browser has no screen to keep on, so the lock is only noted.
    keeper.page.add_init_script(
        "navigator.wakeLock.request = async () => (window.awake = true, {release: () => awake = false})"
    )
    open_pad(keeper)
    keeper.press("Menu")
    assert keeper.page.evaluate("awake")
    keeper.press("Home")
    keeper.sees("Play the computer")
    eventually(lambda: not keeper.page.evaluate("awake"))


def test_entries_made_offline_stay_pending_across_a_reload_and_none_is_lost(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper)
    key_in(keeper, 2)
    keeper.api.until(lambda view: view["entries"])
    keeper.page.route(ENTRIES, lambda route: route.abort())
    keeper.press("Undo")
    key_in(keeper, 3, 1, 1)
    keeper.sees("Not 2: the bids may not add up to 7")
    key_in(keeper, 1)
    score(keeper, "Ann", "Bo")
    key_in(keeper, 0, 0, 0, 0)
    score(keeper, "Bo")
    key_in(keeper, 4)
    keeper.page.reload()
    keeper.sees("12 entries pending")
    sees_title(keeper, "Hand 3 of 13")
    assert len(keeper.api.view()["entries"]) == 1

    keeper.page.unroute(ENTRIES)
    expect(keeper.page.locator(".pad-pending")).to_have_count(0)
    view = keeper.api.view()
    assert [column["total"] for column in view["columns"]] == [13, 21, 0, 0]
    assert view["hands"][2]["bids"] == {"2": 4}


def test_an_entry_that_is_refused_waits_for_the_keeper_to_decide(visit):
    keeper = visit()
    open_pad(keeper)
    keeper.page.route(ENTRIES, lambda route: route.abort())
    key_in(keeper, 1, 2, 3)
    # Meanwhile, on the keeper's other phone:
    keeper.api.do("entries", game=1, entries=[{"id": "other", "what": "leaves", "hand": 1, "player": 1}])
    keeper.page.unroute(ENTRIES)
    keeper.sees("That player is not in hand 1.")
    expect(keeper.page.locator(".pad-unwritten li")).to_have_text(
        [re.compile("Bo. bid 2"), re.compile("Cy. bid 3")]
    )
    keeper.check_accessible()
    keeper.press("Discard the first")
    keeper.api.until(lambda view: view["hands"][0]["bids"] == {"0": 1, "2": 3})


def test_a_double_tap_on_the_last_bid_does_not_score_the_hand(visit):
    keeper = visit(size=SMALL_PHONE)
    open_pad(keeper)
    key_in(keeper, 1, 1, 1)
    keeper.page.get_by_role("button", name="6", exact=True).dblclick()
    keeper.sees("9 bid for 7 tricks")
    sees_title(keeper, "Hand 1 of 13")
