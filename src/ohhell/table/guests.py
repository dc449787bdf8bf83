"""Commands for people coming and going: joining, leaving, asking for a seat, being minded."""

from dataclasses import replace

from ohhell.rooms.events import Event, Introduced
from ohhell.rooms.names import clean_name, same_name
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Context
from ohhell.rooms.setup import SeatNumber, Typed
from ohhell.rules.message import Message, say

from .command import TableCommand
from .flow import granted
from .news import Reaction, ReactionName
from .seat import Claim, Request
from .seating import sit, vacate, with_a_host, without_claims_of
from .table import Table

MOST_REQUESTS = 6
REACTION_SHOWN = 4
"""Seconds for which a reaction is on every screen, so that the same again would add nothing."""


class Join(TableCommand):
    invited = True
    name: str

    def apply(self, table: Table, context: Context) -> Table:
        assert context.by
        if context.by in table.members:
            return table
        if table.phase != "lobby":
            raise Refused(
                "already_begun", say("This game has already begun. You can watch, or ask for a seat.")
            )
        open_seats = [number for number, seat in enumerate(table.seats) if seat.person is None]
        if not open_seats:
            raise Refused(
                "table_full", say("Every seat is taken. You can watch, or ask the host to make room.")
            )
        return sit(table, open_seats[0], Person(context.by, clean_name(self.name)))


class Leave(TableCommand):
    """Give up a seat for good. The last person keeps theirs, so that the game can be finished later."""

    def apply(self, table: Table, context: Context) -> Table:
        assert context.by
        if table.members == (context.by,):
            return replace(table, closed=table.unused)
        if context.by not in table.seated:
            return with_a_host(without_claims_of(table, context.by)).watched_by(context.by)
        name, left = table.name_of(context.by), vacate(table, table.own_seat(context.by))
        if left.host == table.host:
            news = say("{name} has left the table.", name=name)
        else:
            news = say(
                "{name} has left the table. {host} is the host now.", name=name, host=left.name_of(left.host)
            )
        return left.watched_by(context.by).telling(news, context.now)


class Mind(TableCommand):
    """Have a computer mind a seat, or take one's own back."""

    seat: SeatNumber
    minded: bool = True

    def apply(self, table: Table, context: Context) -> Table:
        table.own_seat(context.by)
        seat = table.seat(self.seat)
        if not (table.offers.among_friends and table.under_way and seat.person) or seat.successor:
            raise Refused("not_now", say("Only a friend’s seat, during a game, can be minded."))
        if seat.minded == self.minded:
            return table
        if seat.person != context.by and table.is_here(seat.person) and not table.overdue:
            table.check_host(context.by)
        name = table.names[self.seat]
        if self.minded:
            news = say("A computer is minding {name}’s seat.", name=name)
        else:
            news = say("{name}’s seat is no longer minded.", name=name)
        return table.with_seat(self.seat, minded=self.minded, level="normal").telling(news, context.now)


class AskForSeat(TableCommand):
    """Ask for the seat of a computer or of someone who is away."""

    seat: SeatNumber
    name: Typed
    own: bool | None = None
    """Whether the caller is that person, in another browser. If left out, whether they give the same name."""

    def apply(self, table: Table, context: Context) -> Table:
        assert context.by
        promised = (seat.successor.person.id for seat in table.seats if seat.successor)
        if context.by in (*table.seated, *promised):
            raise Refused("seat_taken", say("You already have a seat at this table."))
        _check_free(table, self.seat)
        person = Person(context.by, clean_name(self.name))
        own = same_name(person.name, table.names[self.seat]) if self.own is None else self.own
        claim = Claim(person, own=own and table.seats[self.seat].person is not None)
        if any((request.claim, request.seat) == (claim, self.seat) for request in table.requests):
            return table
        others = without_claims_of(table, context.by).requests
        if len(others) >= MOST_REQUESTS:
            raise Refused(
                "too_many", say("Several people are already asking for seats. Try again in a moment.")
            )
        return replace(table, requests=(*others, Request(table.version + 1, claim, self.seat)))

    def events(self, context: Context) -> tuple[Event, ...]:
        assert context.by
        return (Introduced(context.by, clean_name(self.name)),)


class AnswerRequest(TableCommand):
    """Grant or turn down a request for a seat. Anyone seated may."""

    request: int
    granted: bool

    def apply(self, table: Table, context: Context) -> Table:
        answerer = table.name_of(context.by if context.by in table.members else None)
        request = next((request for request in table.requests if request.number == self.request), None)
        if request is None:
            return table
        table = without_claims_of(table, request.claim.person.id)
        if not self.granted:
            news = say("{answerer} said no to {name}.", answerer=answerer, name=request.claim.person.name)
            return table.telling(news, context.now)
        _check_free(table, request.seat)
        news = _news_of_grant(table, answerer, request)
        rivals_gone = tuple(other for other in table.requests if other.seat != request.seat)
        return granted(replace(table, requests=rivals_gone), request.seat, request.claim).telling(
            news, context.now
        )


class React(TableCommand):
    reaction: ReactionName

    def apply(self, table: Table, context: Context) -> Table:
        reaction = Reaction(table.own_seat(context.by), self.reaction)
        if any(news.what == reaction and context.now - news.at < REACTION_SHOWN for news in table.news):
            return table
        return table.telling(reaction, context.now)


def _check_free(table: Table, number: int) -> None:
    seat = table.seat(number)
    if seat.successor or table.is_here(seat.person):
        name = seat.successor.person.name if seat.successor else table.names[number]
        raise Refused("seat_taken", say("{name} has that seat, and is here.", name=name))


def _news_of_grant(table: Table, answerer: str, request: Request) -> Message:
    names = {"answerer": answerer, "name": request.claim.person.name}
    if request.claim.own and table.in_hand:
        return say("{answerer} gave {name} their seat back, from the next hand.", **names)
    if request.claim.own:
        return say("{answerer} gave {name} their seat back.", **names)
    names["occupant"] = table.names[request.seat]
    if table.phase == "over":
        return say("{answerer} gave {occupant}’s seat to {name}, for the next game.", **names)
    if table.in_hand:
        return say("{answerer} gave {occupant}’s seat to {name}, from the next hand.", **names)
    return say("{answerer} gave {occupant}’s seat to {name}.", **names)
