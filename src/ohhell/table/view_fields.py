"""The fields of a table's view, from which the API's description and the client's types are made."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from typing_extensions import TypedDict

from ohhell.rooms.people import FaceName
from ohhell.rooms.results import TableKind
from ohhell.rooms.room import Phase
from ohhell.rules import Card, Level, Move, Rules, Suit

from .clock import Speed
from .kinds import Origin
from .news import ReactionName


class SeatInfo(TypedDict):
    who: Literal["person", "computer", "open", "left"]  # an open seat goes to its computer at the start
    level: Level | None  # where a computer plays
    sitter: str | None  # the name of the person who has the seat now
    face: FaceName | None  # where a person has chosen one
    away: bool
    minded: bool
    heir: str | None  # the name of whoever takes the seat for the next hand, or the next game
    ready: bool
    wins: int  # in this evening's games


class TrickInfo(TypedDict):
    seats: Sequence[int]  # who played each card
    cards: tuple[Card, ...]
    winning: Sequence[int]  # after each card, the seat whose card was then the best
    winner: int | None  # None while the trick is unfinished


class CutCard(TypedDict):
    """Not written as a card, since those in a view all belong to the deal, and this went back first."""

    rank: str
    suit: Suit


class RequestInfo(TypedDict):
    number: int
    name: str
    seat: int
    own: bool  # they say that they are the person in that seat


class NewsInfo(TypedDict):
    """A sentence, or one seat's reaction."""

    number: int
    text: str | None
    seat: int | None
    reaction: ReactionName | None


class DealPart(TypedDict):
    """The deal as anyone may see it. Every list is by seat at the table."""

    hand_number: int  # from 1, and 0 in the lobby; play-off hands count on past `hand_count`
    hand_count: int
    most_hands: int  # with the longest play-off, after which a tie is shared
    playoff: bool
    dealt_in: Sequence[int]  # every seat, except in a play-off
    blind: bool
    cards: int
    dealer: int | None
    order: Sequence[int]  # of bidding
    leader: int | None  # of the unfinished trick, or the next
    turnup: Card | None
    trump: Suit | None
    has_bid: Sequence[bool]  # true even while the bid is hidden
    barred_bid: int | None  # by the hook, while the last seat is to bid
    plays: Sequence[Card]
    tricks: Sequence[TrickInfo]  # of this deal; the last may be unfinished
    taken: Sequence[int]
    points: Sequence[int] | None  # for this deal, once it is finished
    doubled: bool  # its points count twice
    streaks: Sequence[Sequence[int]]  # what a streak adds to them for a bid made, or missed; may be empty


class OwnCards(TypedDict):
    hand: Sequence[Card]  # empty in a blind deal
    shown: Sequence[Card | None]  # by seat: the cards that others hold in a blind deal; otherwise empty
    bids: Sequence[int | None]
    legal: Sequence[Move]  # empty unless it is your move; the last card plays itself
    why_not: str | None  # why your other cards cannot be played


class OwnPart(OwnCards):
    """Your place, and what you may do. Each list is of seats, unless it says otherwise."""

    seat: int | None  # None for a watcher, and at a finished game if the seat's result is not yours
    asked_for: int | None  # the seat that you have asked for, or have from the next hand or game
    played_hand: bool  # the hand on the table is finished and was yours, so you may review it
    can_take_back: bool
    is_member: bool  # you have a seat, at least for the next game, and so may answer requests
    is_host: bool
    may_host: bool  # you are the host, or may stand in for one who is missing
    may_leave: bool
    may_set_levels: bool
    may_mind: Sequence[int]
    may_remove: Sequence[int]
    may_ask_for: Sequence[int]
    removed: Sequence[str]  # the names of those whom you may let back in


class KindPart(TypedDict):
    kind: TableKind
    title: str | None  # of a single hand, such as the Daily Deal
    among_friends: bool
    whole_game: bool  # it has a winner
    offers_hints: bool
    offers_take_back: bool
    worth_keeping: bool  # there is a way back to it from the home page


class SeatsPart(TypedDict):
    players: int
    seats: Sequence[SeatInfo]
    host: int | None
    requests: Sequence[RequestInfo]


class ClockPart(TypedDict):
    speed: Speed
    pace: float  # multiplies every pause and animation
    clock: int
    seconds_left: float | None  # on the clock, or until the next hand
    paused: bool  # the clock waits for someone to send `resume`
    idle: bool  # it is paused as no person has moved for a round
    overdue: bool  # the table has waited two minutes, so anyone seated may have any seat minded


class GamePart(TypedDict):
    turn: int
    phase: Phase
    to_move: int | None  # None while everyone bids at once
    waiting_for: Sequence[int]
    totals: Sequence[int]
    ranks: Sequence[int]
    winners: Sequence[int]  # empty until the game is over
    ended_early: bool
    cut: Sequence[CutCard]  # by seat, in a game's first hand: the dealer's is the highest
    helped: bool  # this hand has had a hint or a take-back


class SharedPart(KindPart, SeatsPart, ClockPart, GamePart, DealPart):
    form: Literal["table"]
    id: str
    day: date | None
    match: str | None  # at which this is an attempt
    came_from: Origin | None
    code: str | None
    invite: str | None
    version: int
    game: int  # counts rematches, from 1
    rules: Rules
    names: Sequence[str]  # at a finished game, whose each seat's result is
    news: Sequence[NewsInfo]


class TableView(SharedPart, OwnPart):
    pass
