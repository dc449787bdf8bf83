"""Reloads, double taps, slow tricks, lost answers and a server that dies."""

import json
import re

from playwright.sync_api import expect

from tests.browser.at_pad import Connection
from tests.browser.at_table import CORNER, name_of
from tests.browser.visitor import DESKTOP
from tests.support.server import WITHOUT_SHARP
from tests.support.waiting import eventually


def on_screen(sam):
    sam.wanted()
    return sam.page.locator(".arena, .own-seat, .prompt, .bid-panel, .hand, .summary").evaluate_all(
        "parts => parts.map(p => p.innerText)"
    )


def until_leading(sam, holding=(), **table):
    """Deals until Sam is to lead to a first trick, with these cards in his hand."""
    while True:
        view = sam.api.open_table(level="easy", **table)
        if view["to_move"] == view["seat"] and set(holding) <= set(view["hand"]):
            sam.api.act(view)
            return sam.api.my_turn()


def test_a_reload_keeps_seat_cards_and_turn(visit):
    sam = visit()
    sam.sit_down(rules={"schedule": "3 2"}, level="easy")
    for go_on in (sam.bid, sam.play_hand, sam.next_hand):
        before = on_screen(sam)
        sam.page.reload()
        assert on_screen(sam) == before
        go_on()


def test_a_double_click_on_a_winning_card_leads_nothing_to_the_next_trick(visit):
    sam = visit(size=DESKTOP)
    # An ace led to a first trick with no trump is sure to win.
    view = until_leading(sam, ["AS"], seats=3, rules={"trump": "N", "schedule": "17"})
    sam.arrive(view)
    sam.play("Ace of spades")
    sam.sees("You lead")
    # The second half of the double click lands on whichever card has slid under the pointer.
    sam.playable.first.hover(position=CORNER)
    sam.page.mouse.down(click_count=2)
    sam.page.mouse.up(click_count=2)
    expect(sam.hand).to_have_count(16)
    assert len(sam.api.view()["hand"]) == 16


class Line:
    """Stands between the page and the server, and loses what it is told to."""

    def __init__(self, page):
        self.commands = []
        self.deaf = False
        page.route_web_socket("**/live*", self._connect)

    def _connect(self, socket):
        self.socket, server = socket, socket.connect_to_server()

        def pass_on(text):
            if text != "ping":
                self.commands.append(json.loads(text))
            server.send(text)

        socket.on_message(pass_on)
        server.on_message(lambda text: self.deaf or socket.send(text))


def test_a_move_whose_answer_is_lost_shows_at_once_and_is_played_once(visit):
    sam = visit()
    line = Line(sam.page)
    view = until_leading(sam, rules={"schedule": "3"})
    sam.arrive(view)
    sam.wanted()
    line.deaf = True
    sam.play()
    expect(sam.trick).to_have_count(1)
    eventually(lambda: sam.hand.count() == 2 and sam.api.view()["turn"] > view["turn"])

    line.deaf = False
    line.socket.close()
    assert sam.play_hand() == "over"
    first, repeat, *_, last = line.commands
    assert repeat == first
    assert last["key"] != first["key"]


def test_a_command_that_the_server_cannot_take_yet_is_sent_again(visit):
    sam = visit()
    line = Line(sam.page)
    sam.arrive(until_leading(sam))
    sam.wanted()
    line.deaf = True
    sam.play()
    eventually(lambda: sam.hand.count() and line.commands)
    line.socket.send(
        json.dumps({"id": line.commands[0]["id"], "reason": "unavailable", "message": "Disk full."})
    )
    sam.sees("Disk full.")
    line.deaf = False
    expect(sam.page.get_by_text("Disk full.")).to_have_count(0)
    assert line.commands[1] == line.commands[0]


def test_a_post_that_arrives_without_its_cookie_is_made_again_by_the_same_player(visit):
    sam = visit("Sam")
    sam.page.goto("/new")
    cookies = sam.context.cookies()
    refusal = {"reason": "no_cookie", "message": "No cookie."}
    sam.page.route("**/api/tables", lambda route: route.fulfill(status=401, json=refusal), times=2)
    sam.press("Deal")
    sam.sees("Hand 1 of 13")
    assert [cookie["value"] for cookie in sam.context.cookies()] == [cookie["value"] for cookie in cookies]
    assert len(sam.api.get("/api/games").json()["games"]) == 1


def test_home_says_that_the_server_is_out_of_reach_and_recovers(visit):
    sam = visit()
    sam.api.open_table(level="easy")
    sam.page.route("**/api/**", lambda route: route.abort())
    sam.page.goto("/")
    sam.sees("No connection")
    expect(sam.button("New to the game?")).to_have_count(0)
    sam.page.unroute_all()
    sam.sees("Continue")
    expect(sam.page.get_by_text("No connection")).to_have_count(0)


def test_a_second_tab_follows_the_first(visit):
    sam = visit()
    sam.arrive(until_leading(sam))
    other = sam.context.new_page()
    other.goto(sam.page.url)
    expect(other.locator(".held")).to_have_count(7)
    sam.play()
    expect(other.locator(".held")).to_have_count(6)


def test_a_full_trick_rests_with_its_winner_marked_and_can_be_reopened(visit, start_server):
    sam = visit(server=start_server(pace=0.05, command=WITHOUT_SHARP))
    view = until_leading(sam)
    sam.page.clock.install(time=0)
    sam.arrive(view)
    sam.wanted()
    sam.page.clock.pause_at(3600)
    sam.playable.first.tap(position=CORNER)
    sam.playable.first.tap(position=CORNER)

    while not sam.page.locator(".played-winner").count():
        sam.page.clock.run_for(10)
    expect(sam.trick).to_have_count(4)
    sam.sees(re.compile("wins? the trick"))
    cards = [card.get_attribute("aria-label") for card in sam.trick.all()]
    winner = name_of(sam.page.locator(".played-winner"))

    sam.page.clock.resume()
    sam.wanted()
    sam.press("Last trick")
    reopened = sam.page.get_by_role("dialog").locator(".card-row").get_by_role("img")
    expect(reopened).to_have_count(4)
    assert [card.get_attribute("aria-label") for card in reopened.all()] == cards
    assert name_of(sam.page.locator(".card-row-marked")) == winner


def test_a_card_played_while_the_server_is_dead_arrives_when_it_is_back(visit, start_server):
    server = start_server(command=WITHOUT_SHARP)
    sam = visit(server=server)
    sam.arrive(until_leading(sam, rules={"schedule": "3"}))
    sam.wanted()
    server.kill()
    sam.play()
    sam.sees("Reconnecting")
    server.start()
    assert sam.play_hand() == "over"
    expect(sam.page.get_by_text("Reconnecting")).to_have_count(0)


def test_focus_and_a_lifted_card_stay_put_while_others_move(visit, server):
    sam, others = visit("Sam", size=DESKTOP), [server.player("Ada"), server.player("Ben")]
    lobby = sam.api.open_table(seats=3, friends=True)
    for other in others:
        other.join(lobby)
    view = sam.api.do("start")
    sam.arrive(lobby)
    card = sam.hand.last
    card.press("Enter")

    # Everyone bids, and plays up to Sam's first card.
    while view["phase"] == "bidding" or view["to_move"] != 0:
        expect(card).to_have_attribute("aria-pressed", "true")
        expect(card).to_be_focused()
        mover = [sam.api, *others][view["to_move"]]
        view = mover.act(mover.view())
        expect(sam.page.locator(".table")).to_have_attribute("data-turn", str(view["turn"]))
    # At his turn the focus moves on only if that card cannot be played.
    expect(sam.page.locator(".held-playable:focus")).to_have_count(1)


def test_whoever_leaves_with_no_connection_and_then_stays_keeps_their_seat(visit, server):
    sam = visit("Sam")
    connection = Connection(sam)
    server.player("Jo").join(sam.sit_down(friends=True, level="easy"))
    sam.sees("Jo")
    connection.cut()
    for button in "Leave this table", "Leave", "Stay":
        sam.press(button)
    connection.mend()
    sam.press("Start with")
    sam.sees("Hand 1 of 13")
    assert sam.api.view()["seat"] == 0


def test_a_slow_deal_does_not_pull_back_someone_who_has_gone_elsewhere(visit):
    sam, held = visit(), []
    sam.page.route("**/api/tables", lambda request: held.append(request))
    sam.page.goto("/new")
    for button in "Deal", "Home", "Settings":
        sam.press(button)
    sam.sees("Recovery key")
    with sam.page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0].continue_()
    sam.press("Home")
    sam.sees("Continue")
