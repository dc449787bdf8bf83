"""What a browser is sent. It is built up from what everyone may see, plus one seat's own view."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from ohhell.rooms.names import shown_names
from ohhell.rooms.results import TableKind
from ohhell.rooms.room import Context, Overview, Phase
from ohhell.rules import Game, Rules, Suit, Trick, winning_place
from ohhell.words import in_words

from .clock import Clock
from .game_state import GameState
from .kinds import KINDS
from .news import Item, News, Reaction
from .permissions import Permissions
from .presence import Presence
from .seat import Seat
from .seating import Seating
from .view_fields import (
    ClockPart,
    DealPart,
    GamePart,
    KindPart,
    NewsInfo,
    OwnCards,
    OwnPart,
    SeatInfo,
    SeatsPart,
    TrickInfo,
)

T = TypeVar("T")


def overview(seating: Seating, presence: Presence, phase: Phase) -> Overview:
    host_first = sorted(seating.seated, key=lambda person: person != seating.host)
    return Overview(
        names=[seating.name_of(person) for person in host_first],
        away=[seating.name_of(person) for person in host_first if not presence.is_here(person)],
        open_seats=sum(not (seat.person or seat.successor) for seat in seating.seats),
        phase=phase,
    )


def kind(name: TableKind) -> KindPart:
    offers = KINDS[name]
    return {
        "kind": name,
        "title": in_words(offers.title) if offers.title else None,
        "among_friends": offers.among_friends,
        "whole_game": offers.whole_game,
        "offers_hints": offers.hints,
        "offers_take_back": offers.take_back,
        "worth_keeping": offers.worth_keeping,
    }


def seats(seating: Seating, presence: Presence, play: GameState) -> SeatsPart:
    host = seating.seated.get(seating.host)
    return {
        "players": len(seating.seats),
        "seats": [_seat(number, seat, presence, play) for number, seat in enumerate(seating.seats)],
        "host": host if host is not None and play.is_result_of(host, seating.seats[host]) else None,
        "requests": [
            {"number": r.number, "name": r.claim.person.name, "seat": r.seat, "own": r.claim.own}
            for r in seating.requests
        ],
    }


def clock(clock: Clock, play: GameState, seats: Sequence[Seat], asleep: bool, context: Context) -> ClockPart:
    ends = None if asleep else clock.deadline(play, context.pace)
    return {
        "speed": clock.speed,
        "pace": clock.pace(context.pace),
        "clock": clock.seconds,
        "seconds_left": None if ends is None else round(max(0, ends - context.now), 1),
        "paused": clock.paused,
        "idle": clock.paused and clock.is_ignored(play, seats),
        "overdue": clock.overdue,
    }


def game(play: GameState, players: int) -> GamePart:
    game, waiting_for = play.game, play.waiting_for
    return {
        "turn": play.turn,
        "phase": play.phase,
        "to_move": waiting_for[0] if game and waiting_for and not game.deal.bidding_in_secret else None,
        "waiting_for": waiting_for,
        "totals": game.totals if game else (0,) * players,
        "ranks": game.ranks if game else (1,) * players,
        "winners": play.winners,
        "ended_early": play.ended_early,
        "cut": [{"rank": card[0], "suit": card[1]} for card in play.cut],
        "helped": play.helped,
    }


def deal(game: Game | None, rules: Rules, players: int) -> DealPart:
    return _deal(game) if game else _no_deal(rules, players)


def news(news: News) -> list[NewsInfo]:
    return list(map(_item, news.items))


def own(may: Permissions) -> OwnPart:
    person, seating, play, game = may.person, may.seating, may.play, may.play.game
    held = seating.seated.get(person or "")
    # At a finished game, someone whose result it is not has their seat only for the next.
    seat = held if held is not None and play.is_result_of(held, seating.seats[held]) else None
    cards = _own_cards(play, game, seat) if game and seat is not None and seat in game.seats else None

    def seats_where(allowed: Callable[[int], bool]) -> list[int]:
        return list(filter(allowed, range(len(seating.seats)))) if may.offers.among_friends else []

    return {
        **(cards or _no_cards(game, len(seating.seats))),
        "seat": seat,
        "asked_for": seating.asked_seat(person)
        if person and held is None
        else held
        if seat is None
        else None,
        "played_hand": bool(person and game and play.lineup.has_played(person, game.number)),
        "can_take_back": may.take_back,
        "is_member": may.seated,
        "is_host": person == seating.host,
        "may_host": may.host,
        "may_leave": may.leave,
        "may_set_levels": may.set_levels,
        "may_mind": may.seats_to_mind,
        "may_remove": seats_where(may.remove) if may.host else [],
        "may_ask_for": seats_where(may.is_free) if may.ask else [],
        "removed": [removed.name for removed in seating.removed] if may.host else [],
    }


def _own_cards(play: GameState, game: Game, seat: int) -> OwnCards:
    view = game.deal.view(game.seats.index(seat))
    legal = view.legal if view.legal and play.in_hand and not play.on_last_card else ()
    restriction = game.deal.restriction if 0 < len(legal) < len(view.hand) else None
    return {
        "hand": view.hand,
        "shown": view.shown and _by_seat(game, view.shown, None),
        "bids": _by_seat(game, view.bids, None),
        "legal": legal,
        "why_not": in_words(restriction) if restriction else None,
    }


def _no_cards(game: Game | None, players: int) -> OwnCards:
    return {
        "hand": (),
        "shown": (),
        "bids": _by_seat(game, game.deal.shown_bids(None), None) if game else [None] * players,
        "legal": (),
        "why_not": None,
    }


def _seat(number: int, seat: Seat, presence: Presence, play: GameState) -> SeatInfo:
    info: SeatInfo = {
        "who": seat.occupant.who if play.game or seat.person else "open",
        "level": seat.level if seat.computer_plays else None,
        "sitter": shown_names([seat.occupant.name])[0] if seat.person else None,
        "face": seat.occupant.face if seat.occupant.who == "person" else None,
        "away": seat.person is not None and not presence.is_here(seat.person),
        "minded": seat.minded,
        "heir": seat.successor.person.name if seat.successor else None,
        "ready": seat.ready,
        "wins": seat.wins,
    }
    if not play.is_result_of(number, seat):
        owner = play.lineup.owner(number)
        info["level"] = owner.level if owner else None
        info["who"] = "computer" if info["level"] else "left"
        info["heir"] = info["sitter"]
        info["face"] = None
    return info


def _item(item: Item) -> NewsInfo:
    if isinstance(item.what, Reaction):
        return {"number": item.number, "text": None, "seat": item.what.seat, "reaction": item.what.name}
    return {"number": item.number, "text": in_words(item.what), "seat": None, "reaction": None}


def _deal(game: Game) -> DealPart:
    deal = game.deal
    return {
        "hand_number": game.number,
        "hand_count": len(game.sizes),
        "most_hands": game.most_deals,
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
        "doubled": deal.doubled and not game.in_playoff,
        "streaks": [deal.at_stake(seat) for seat in game.seats] if deal.runs else (),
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


def _no_deal(rules: Rules, players: int) -> DealPart:
    return {
        "hand_number": 0,
        "hand_count": len(rules.sizes(players)),
        "most_hands": 0,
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
        "doubled": False,
        "streaks": (),
    }


def _by_seat(game: Game, values: Sequence[T], absent: T) -> Sequence[T]:
    """Spread a deal's values over the table, where a play-off leaves some seats out."""
    if len(values) == game.players:
        return values
    return [values[game.seats.index(seat)] if seat in game.seats else absent for seat in range(game.players)]
