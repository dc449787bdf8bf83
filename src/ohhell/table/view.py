"""What a browser is sent. It is built up from what everyone may see, plus one seat's own view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from ohhell.rooms.people import PersonId
from ohhell.rooms.room import Context, Overview
from ohhell.rules import Game, Suit, Trick, winning_place
from ohhell.words import in_words

from .due import deadline, pace_of
from .news import News, Reaction
from .take_back import can_take_back
from .view_fields import DealPart, NewsInfo, OwnCards, OwnPart, SeatInfo, SharedPart, TrickInfo

if TYPE_CHECKING:
    from .table import Table

T = TypeVar("T")


def shared(table: Table, context: Context) -> SharedPart:
    at_once = table.game and table.game.deal.bidding_in_secret
    ends, waiting_for = deadline(table, context.pace), table.waiting_for
    return {
        "form": "table",
        "id": table.id,
        "kind": table.kind,
        "day": table.day,
        "came_from": table.came_from,
        "code": table.code,
        "invite": table.invite,
        "version": table.version,
        "game": table.game_number,
        "turn": table.turn,
        "phase": table.phase,
        "to_move": waiting_for[0] if waiting_for and not at_once else None,
        "waiting_for": waiting_for,
        "players": len(table.seats),
        "names": table.names,
        "seats": _seats(table),
        "host": table.seated.get(table.host),
        "totals": table.totals,
        "ranks": table.ranks,
        "winners": table.winners,
        "ended_early": table.ended_early,
        "rules": table.rules,
        "speed": table.speed,
        "pace": pace_of(table, context.pace),
        "clock": table.clock,
        "seconds_left": None if ends is None else round(max(0, ends - context.now), 1),
        "paused": table.paused,
        "overdue": table.overdue,
        "warming": context.warming and any(_sharp_plays(table, seat) for seat in waiting_for),
        "cut": [{"rank": card[0], "suit": card[1]} for card in table.cut],
        "helped": table.helped,
        "requests": [
            {"number": r.number, "name": r.claim.person.name, "seat": r.seat, "own": r.claim.own}
            for r in table.requests
        ],
        "news": [_news(news) for news in table.news],
        **(_deal(table.game) if table.game else _no_deal(table)),
    }


def own(table: Table, person: PersonId | None) -> OwnPart:
    game, seat = table.game, table.seated.get(person or "")
    cards = (
        _own_cards(table, game, seat)
        if game and seat is not None and seat in game.seats
        else _no_cards(table)
    )
    return {
        **cards,
        "seat": seat,
        "may_host": table.may_host(person),
        "asked_for": _asked_for(table, person) if seat is None else None,
    }


def _own_cards(table: Table, game: Game, seat: int) -> OwnCards:
    view = game.deal.view(game.seats.index(seat))
    legal = view.legal if view.legal and table.in_hand and not table.on_last_card else ()
    restriction = game.deal.restriction if 0 < len(legal) < len(view.hand) else None
    return {
        "hand": view.hand,
        "shown": view.shown and _by_seat(game, view.shown, None),
        "bids": _by_seat(game, view.bids, None),
        "legal": legal,
        "why_not": in_words(restriction) if restriction else None,
        "can_take_back": can_take_back(table, seat),
        "played_hand": game.deal.over and not table.seats[seat].predecessor,
    }


def _no_cards(table: Table) -> OwnCards:
    game = table.game
    return {
        "hand": (),
        "shown": (),
        "bids": _by_seat(game, game.deal.shown_bids(None), None) if game else [None] * len(table.seats),
        "legal": (),
        "why_not": None,
        "can_take_back": False,
        "played_hand": False,
    }


def overview(table: Table) -> Overview:
    host_first = sorted(table.members, key=lambda person: person != table.host)
    return Overview(
        names=[table.name_of(person) for person in host_first],
        away=[
            table.name_of(person)
            for person in host_first
            if person in table.seated and not table.is_here(person)
        ],
        open_seats=sum(not (seat.person or seat.successor) for seat in table.seats),
        phase=table.phase,
    )


def _seats(table: Table) -> list[SeatInfo]:
    return [
        {
            "who": seat.occupant.who if table.game or seat.person else "open",
            "level": seat.level if seat.computer_plays else None,
            "away": seat.person is not None and not table.is_here(seat.person),
            "minded": seat.minded,
            "heir": seat.successor.person.name if seat.successor else None,
            "ready": seat.ready,
            "wins": seat.wins,
        }
        for seat in table.seats
    ]


def _sharp_plays(table: Table, seat: int) -> bool:
    return table.seats[seat].computer_plays and table.seats[seat].level == "sharp"


def _news(news: News) -> NewsInfo:
    if isinstance(news.what, Reaction):
        return {"number": news.number, "text": None, "seat": news.what.seat, "reaction": news.what.name}
    return {"number": news.number, "text": in_words(news.what), "seat": None, "reaction": None}


def _deal(game: Game) -> DealPart:
    deal = game.deal
    return {
        "hand_number": game.number,
        "hand_count": len(game.sizes),
        "playoff": game.in_playoff,
        "dealt_in": game.seats,
        "blind": deal.blind,
        "cards": deal.cards,
        "dealer": game.seats[deal.dealer],
        "order": [game.seats[seat] for seat in deal.order],
        "leader": game.seats[deal.leader],
        "turnup": deal.turnup,
        "trump": deal.trump,
        "has_bid": _by_seat(game, [bid is not None for bid in deal.bids], False),
        "barred_bid": deal.barred_bid,
        "plays": deal.plays,
        "tricks": [_trick(trick, game.seats, deal.trump) for trick in deal.tricks],
        "taken": _by_seat(game, deal.taken, 0),
        "points": _by_seat(game, deal.points, 0) if deal.over else None,
    }


# Cached: every view of a hand repeats its earlier tricks.
@lru_cache(maxsize=8192)
def _trick(trick: Trick, seats: tuple[int, ...], trump: Suit | None) -> TrickInfo:
    played_by = (seats * 2)[trick.leader : trick.leader + len(trick.cards)]
    return {
        "seats": played_by,
        "cards": trick.cards,
        "winning": [played_by[winning_place(trick.cards[: n + 1], trump)] for n in range(len(played_by))],
        "winner": None if trick.winner is None else seats[trick.winner],
    }


def _no_deal(table: Table) -> DealPart:
    players = len(table.seats)
    return {
        "hand_number": 0,
        "hand_count": len(table.rules.sizes(players)),
        "playoff": False,
        "dealt_in": (),
        "blind": False,
        "cards": 0,
        "dealer": None,
        "order": (),
        "leader": None,
        "turnup": None,
        "trump": None,
        "has_bid": [False] * players,
        "barred_bid": None,
        "plays": (),
        "tricks": (),
        "taken": [0] * players,
        "points": None,
    }


def _by_seat(game: Game, values: Sequence[T], absent: T) -> Sequence[T]:
    """Spread a deal's values over the table, where a play-off leaves some seats out."""
    if len(values) == game.players:
        return values
    return [values[game.seats.index(seat)] if seat in game.seats else absent for seat in range(game.players)]


def _asked_for(table: Table, person: PersonId | None) -> int | None:
    asked = [(request.seat, request.claim) for request in table.requests]
    promised = [(number, seat.successor) for number, seat in enumerate(table.seats) if seat.successor]
    return next((number for number, claim in asked + promised if claim.person.id == person), None)
