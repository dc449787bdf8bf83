"""Commands for people coming and going: joining, leaving, asking for a seat, being minded."""

from dataclasses import replace

from ohhell.rooms.events import Event, Introduced
from ohhell.rooms.names import clean_name, same_name
from ohhell.rooms.people import FaceName, Person
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Context
from ohhell.rooms.setup import SeatNumber, Typed
from ohhell.rules.message import Message, say

from .command import TableCommand
from .news import Reaction, ReactionName
from .seat import Claim, Request
from .table import Table


class Join(TableCommand):
    invited = True
    name: str
    face: FaceName | None = None

    def apply(self, table: Table, context: Context) -> Table:
        assert context.by
        table.check_welcome(context.by)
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
        return table.with_seating(
            table.seating.sitting(open_seats[0], Person(context.by, clean_name(self.name), self.face))
        )


class Leave(TableCommand):
    """Give up a seat for good. The last person keeps theirs, so that the game can be finished later."""

    def apply(self, table: Table, context: Context) -> Table:
        assert context.by
        if table.members == (context.by,):
            return replace(table, closed=table.unused)
        seating = table.seating
        if context.by not in seating.seated:
            return replace(table, seating=seating.without_claims_of(context.by))
        name = seating.name_of(context.by)
        left = table.with_seating(seating.vacating(seating.seat_of(context.by)))
        if left.seating.host == seating.host:
            news = say("{name} has left the table.", name=name)
        else:
            host = left.seating.name_of(left.seating.host)
            news = say("{name} has left the table. {host} is the host now.", name=name, host=host)
        return left.watched_by(context.by).with_news(news, context.now)


class Mind(TableCommand):
    """Have a computer mind a seat, or take one's own back."""

    seat: SeatNumber
    minded: bool = True

    def apply(self, table: Table, context: Context) -> Table:
        table.seating.seat_of(context.by)
        seat, may = table.seating.seat(self.seat), table.may(context.by)
        if not may.can_be_minded(seat):
            raise Refused("not_now", say("Only a friend’s seat, during a game, can be minded."))
        if seat.minded == self.minded:
            return table
        if self.seat not in may.seats_to_mind:
            may.check_host()
        name = table.names[self.seat]
        if self.minded:
            news = say("A computer is minding {name}’s seat.", name=name)
        else:
            news = say("{name}’s seat is no longer minded.", name=name)
        return table.with_seat(self.seat, minded=self.minded, level="normal").with_news(news, context.now)


class AskForSeat(TableCommand):
    """Ask for the seat of a computer or of someone who is away."""

    seat: SeatNumber
    name: Typed
    face: FaceName | None = None
    own: bool | None = None
    """Whether the caller is that person, in another browser. If left out, whether they give the same name."""

    def apply(self, table: Table, context: Context) -> Table:
        assert context.by
        if not table.may(context.by).ask:
            raise Refused("seat_taken", say("You already have a seat at this table."))
        _check_free(table, self.seat)
        person = Person(context.by, clean_name(self.name), self.face)
        own = same_name(person.name, table.seating.names[self.seat]) if self.own is None else self.own
        claim = Claim(person, own=own and table.seats[self.seat].person is not None)
        if any((request.claim, request.seat) == (claim, self.seat) for request in table.seating.requests):
            return table
        return replace(
            table, seating=table.seating.with_request(Request(table.version + 1, claim, self.seat))
        )

    def events(self, context: Context) -> tuple[Event, ...]:
        assert context.by
        return (Introduced(context.by, clean_name(self.name)),)


class AnswerRequest(TableCommand):
    """Grant or turn down a request for a seat. Anyone seated may."""

    request: int
    granted: bool

    def apply(self, table: Table, context: Context) -> Table:
        answerer = table.seating.name_of(context.by)
        request = next(
            (request for request in table.seating.requests if request.number == self.request), None
        )
        if request is None:
            return table
        table = replace(table, seating=table.seating.without_claims_of(request.claim.person.id))
        if not self.granted:
            news = say("{answerer} said no to {name}.", answerer=answerer, name=request.claim.person.name)
            return table.with_news(news, context.now)
        _check_free(table, request.seat)
        news = _news_of_grant(table, answerer, request)
        table = replace(
            table, seating=table.seating.keeping_requests(lambda rival: rival.seat != request.seat)
        )
        return table.granting(request.seat, request.claim).with_news(news, context.now)


class React(TableCommand):
    reaction: ReactionName

    def apply(self, table: Table, context: Context) -> Table:
        reaction = Reaction(table.seating.seat_of(context.by), self.reaction)
        if table.news.is_showing(reaction, context.now):
            return table
        return table.with_news(reaction, context.now)


def _check_free(table: Table, number: int) -> None:
    if not table.may(None).is_free(number):
        seat = table.seats[number]
        name = seat.successor.person.name if seat.successor else seat.occupant.name
        raise Refused("seat_taken", say("{name} has that seat, and is here.", name=name))


def _news_of_grant(table: Table, answerer: str, request: Request) -> Message:
    names = {"answerer": answerer, "name": request.claim.person.name}
    if request.claim.own and table.play.in_hand:
        return say("{answerer} gave {name} their seat back, from the next hand.", **names)
    if request.claim.own:
        return say("{answerer} gave {name} their seat back.", **names)
    names["occupant"] = table.names[request.seat]
    if table.phase == "over":
        return say("{answerer} gave {occupant}’s seat to {name}, for the next game.", **names)
    if table.play.in_hand:
        return say("{answerer} gave {occupant}’s seat to {name}, from the next hand.", **names)
    return say("{answerer} gave {occupant}’s seat to {name}.", **names)
