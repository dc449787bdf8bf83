"""Visitors at one table."""

import re

from playwright.sync_api import expect

from tests.support.player import pushed
from tests.support.waiting import eventually


def gather(host, *guests, start=False, **table):
    """Seats them all, by way of the API, and opens the table in each browser."""
    view = host.api.open_table(friends=True, level="easy", **{"seats": 3, **table})
    for guest in guests:
        guest.api.join(view)
    for visitor in (host, *guests):
        visitor.arrive(view)
    for visitor in (host, *guests):
        visitor.sees("Who’s playing")
    return host.api.do("start") if start else view


def drop_out(player):
    """An API player looks in and goes, and so is away."""
    with player.socket() as socket:
        pushed(socket)


def naming(sentence):
    """A pattern for a sentence with names in braces, which the screen fences off with invisible marks."""
    return re.compile(sentence.replace("{", "\u2068?").replace("}", "\u2069?"))


def seat_list(visitor):
    return visitor.page.get_by_role("list", name="Seats").get_by_role("listitem")


def plate(visitor, name):
    return visitor.page.locator(".table").get_by_role("group", name=name, exact=True)


def play_on_screens(*visitors, others=()):
    """Each moves as their screen asks, and any others by the API, until every screen has a summary."""

    def all_done():
        for visitor in visitors:
            if visitor.bids.count():
                visitor.bid()
            elif visitor.playable.count():
                visitor.play()
        for other in others:
            if (view := other.view())["legal"]:
                other.act(view)
        return all(visitor.summary.count() for visitor in visitors)

    eventually(all_done, 120)


def play_until_turn_of(seat, *players):
    """API players move until the table waits for this seat."""

    def reached():
        for player in players:
            if (view := player.view())["to_move"] == seat:
                return view
            player.act(view)
        return None

    return eventually(reached)


def has_no(visitor, name):
    expect(visitor.button(name)).to_have_count(0)
