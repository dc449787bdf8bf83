"""A card table: its seats, its settings and the game being played at it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal, final

from propcache import cached_property

from ohhell.rooms.events import Event
from ohhell.rooms.names import shown_names
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import Choice, TableKind
from ohhell.rooms.room import Context, Due, Overview, Phase, Room
from ohhell.rules import Card, Game, Rules, ranks
from ohhell.rules.message import Message, say

from . import due, flow, identity, presence, results, view
from .due import Speed
from .kinds import KINDS, Kind, Origin
from .news import MOST_NEWS, News, Reaction
from .presence import Visit
from .seat import Request, Seat, Tally


@final
@dataclass(frozen=True, kw_only=True)
class Table(Room):
    form: Literal["table"] = "table"
    kind: TableKind
    rules: Rules
    seats: tuple[Seat, ...]
    host: PersonId
    seed: int
    """Secret. The computers' chance comes from it."""
    day: date | None = None
    """The Daily Deal being played or practised."""
    came_from: Origin | None = None
    speed: Speed = "normal"
    clock: int = 0
    """Seconds for a move, or 0 for no clock."""
    game: Game | None = None
    cut: tuple[Card, ...] = ()
    """By seat, the cards that were cut for the first deal. They are kept until the second."""
    tallies: tuple[Tally, ...] = ()
    by_computer: tuple[Choice, ...] = ()
    """The moves of this hand that a computer made for a person, which no review may hold against them."""
    helped: bool = False
    """Whether this hand has had a hint or a take-back."""
    ended_early: bool = False
    ended_at: float = 0
    """When the last game ended, to tell whether the next belongs to the same evening."""
    turn: int = 0
    taken_back_at: int = -1
    """The turn at which a move was last taken back."""
    waiting_since: float = 0
    overdue: bool = False
    """Whether people have kept the table waiting so long that anyone may step in."""
    paused: bool = False
    """The clock stops when a table sleeps, until someone says to go on."""
    visits: dict[PersonId, Visit] = field(default_factory=dict)
    requests: tuple[Request, ...] = ()
    news: tuple[News, ...] = ()
    news_count: int = 0

    @cached_property
    def offers(self) -> Kind:
        return KINDS[self.kind]

    @cached_property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        if self.ended_early or self.game.over:
            return "over"
        return "scored" if self.game.deal.over else "bidding" if self.game.deal.bidding else "playing"

    @property
    def under_way(self) -> bool:
        return self.phase not in ("lobby", "over")

    @property
    def in_hand(self) -> bool:
        return self.phase in ("bidding", "playing")

    @cached_property
    def on_last_card(self) -> bool:
        """Whether the seat to move has one card, which plays itself."""
        if self.game is None or self.phase != "playing":
            return False
        deal = self.game.deal
        return len(deal.plays) >= deal.players * (deal.cards - 1)

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        return self.game.waiting_for if self.game and self.in_hand else ()

    @property
    def names(self) -> list[str]:
        return shown_names([seat.occupant.name for seat in self.seats])

    @property
    def totals(self) -> tuple[int, ...]:
        return self.game.totals if self.game else (0,) * len(self.seats)

    @property
    def ranks(self) -> tuple[int, ...]:
        return self.game.ranks if self.game else ranks(self.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody wins a game that was ended before a hand was scored."""
        if self.phase != "over" or not self.game or (self.game.number == 1 and not self.game.deal.over):
            return ()
        return tuple(seat for seat, rank in enumerate(self.ranks) if rank == 1)

    @cached_property
    def seated(self) -> dict[PersonId, int]:
        return {person: number for number, seat in enumerate(self.seats) if (person := seat.person)}

    @cached_property
    def members(self) -> tuple[PersonId, ...]:
        """Those who are seated, and once a game is over those who have a seat for the next."""
        if self.phase != "over":
            return tuple(self.seated)
        return (*self.seated, *(seat.successor.person.id for seat in self.seats if seat.successor))

    @property
    def unused(self) -> bool:
        return self.game is None and self.game_number == 1

    def is_here(self, person: PersonId | None) -> bool:
        return person in self.visits or (person is not None and not self.offers.among_friends)

    @cached_property
    def asleep(self) -> bool:
        return self.offers.among_friends and self.visits.keys().isdisjoint(self.members)

    @cached_property
    def host_is_missing(self) -> bool:
        """Whether the host is away, is being minded, or has long been the only one who could go on."""
        seat = self.seated.get(self.host)
        minded = seat is not None and self.seats[seat].minded
        return minded or not self.is_here(self.host) or (self.overdue and not self.under_way)

    def may_host(self, person: PersonId | None) -> bool:
        return person == self.host or (self.host_is_missing and person in self.members)

    def check_host(self, person: PersonId | None) -> None:
        if not self.may_host(person):
            raise Refused(
                "not_host", say("Only the host, {name}, can do that.", name=self.name_of(self.host))
            )

    def name_of(self, member: PersonId | None) -> str:
        for seat in self.seats:
            if seat.successor and seat.successor.person.id == member:
                return seat.successor.person.name
        return self.names[self.own_seat(member)]

    def own_seat(self, person: PersonId | None) -> int:
        if person not in self.seated:
            raise Refused("not_seated", say("You are watching this table. Ask for a seat to play."))
        return self.seated[person]

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refused("bad_request", say("This table has only {seats} seats.", seats=len(self.seats)))
        return self.seats[number]

    def with_seat(self, number: int, **changes: Any) -> "Table":
        changed = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))

    def with_every_seat(self, **changes: Any) -> "Table":
        return replace(self, seats=tuple(replace(seat, **changes) for seat in self.seats))

    def telling(self, what: Message | Reaction, now: float) -> "Table":
        news = News(self.news_count + 1, now, what)
        return replace(self, news=(*self.news, news)[-MOST_NEWS:], news_count=news.number)

    # What the write path asks of any room.

    def as_of(self, context: Context) -> "Table":
        return due.caught_up(self, context)

    def settled(self, before: "Table", context: Context) -> "Table":
        return flow.settled(before, presence.settled(before, self, context), context)

    def due(self, pace: float) -> Due | None:
        return due.earliest(self, pace)

    def ticked(self, context: Context) -> "Table":
        return due.ticked(self, context)

    def knows_who_is_here(self, node: str, people: frozenset[PersonId], now: float) -> bool:
        return presence.is_up_to_date(self, node, people, now)

    def with_present(self, people: frozenset[PersonId], context: Context) -> "Table":
        return presence.reported(self, people, context)

    def renaming(self, person: PersonId, name: str) -> "Table":
        return identity.renaming(self, person, name)

    def merging(self, old: PersonId, new: PersonId) -> "Table":
        return identity.merging(self, old, new)

    def forgetting(self, person: PersonId) -> "Table":
        return identity.forgetting(self, person)

    def events(self, before: "Table | None") -> Iterator[Event]:
        return results.events(before, self)

    def overview(self) -> Overview:
        return view.overview(self)

    def shared_view(self, context: Context) -> Mapping[str, object]:
        return view.shared(self, context)

    def own_view(self, person: PersonId | None) -> Mapping[str, object]:
        return view.own(self, person)
