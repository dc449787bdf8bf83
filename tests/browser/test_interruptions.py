"""Reloads, double taps, slow tricks, lost answers and a server that dies."""

import json

from playwright.sync_api import expect

from tests.browser.at_table import CORNER
from tests.browser.visitor import DESKTOP
from tests.support.waiting import eventually


def on_screen(sam):
    sam.wanted()
    return sam.page.locator(".arena, .own-seat, .prompt, .bid-panel, .hand, .summary, .finale").evaluate_all(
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


def test_a_second_tab_follows_the_first(visit):
    sam = visit()
    sam.arrive(until_leading(sam))
    other = sam.context.new_page()
    other.goto(sam.page.url)
    expect(other.locator(".held")).to_have_count(7)
    sam.play()
    expect(other.locator(".held")).to_have_count(6)


def test_a_card_played_while_the_server_is_dead_arrives_when_it_is_back(visit, start_server):
    server = start_server()
    sam = visit(server=server)
    sam.arrive(until_leading(sam, rules={"schedule": "3"}))
    sam.wanted()
    server.kill()
    sam.play()
    sam.sees("Reconnecting")
    server.start()
    assert sam.play_hand() == "over"
    expect(sam.page.get_by_text("Reconnecting")).to_have_count(0)
