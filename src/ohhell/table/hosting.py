"""Commands for the host: the rules, the seats and the speed."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Context
from ohhell.rooms.setup import RulesChoice, SeatCount, SeatNumber, Typed
from ohhell.rules import MOST_PLAYERS, Level
from ohhell.rules.message import say

from .clock import Speed
from .command import TableCommand
from .guests import Leave
from .table import Table

SHORTEST_CLOCK = 5


class ChangeSettings(RulesChoice, TableCommand):
    """Change what is named. Rules are replaced whole, and like seats only in the lobby."""

    seats: SeatCount | None = None
    speed: Speed | None = None
    clock: Annotated[int, Field(ge=0, le=600)] | None = None

    def apply(self, table: Table, context: Context) -> Table:
        table.may(context.by).check_host()
        new_rules = self.preset is not None or self.rules is not None
        if new_rules or self.seats:
            _check_lobby(table)
            rules = self.chosen_rules() if new_rules else table.rules
            seating = table.seating.resized(self.seats or len(table.seats), table.seats[-1].level)
            table = replace(table, rules=rules, seating=seating)
            table.rules.sizes(len(table.seats))
        if self.clock is not None and self.clock != table.clock.seconds:
            table = _with_clock(table, self.clock, context.now)
        return table.with_clock(speed=self.speed or table.clock.speed)


class OrderSeats(TableCommand):
    """Seat everyone clockwise in the order of these names."""

    names: Annotated[list[Typed], Field(max_length=MOST_PLAYERS)]

    def apply(self, table: Table, context: Context) -> Table:
        table.may(context.by).check_host()
        _check_lobby(table)
        seats = dict(zip(table.names, table.seats, strict=True))
        if sorted(self.names) != sorted(seats):
            raise Refused("not_now", say("Someone has just come or gone. Try that again."))
        return replace(table, seating=table.seating.rearranged([seats[name] for name in self.names]))


class SetLevel(TableCommand):
    """Say how well the computer in a seat plays."""

    seat: SeatNumber
    level: Level

    def apply(self, table: Table, context: Context) -> Table:
        table.may(context.by).check_host()
        if not table.may(context.by).set_levels:
            raise Refused("not_now", say("The computers’ level is set when a game begins."))
        if table.seating.seat(self.seat).person:
            raise Refused("seat_taken", say("{name} is sitting there.", name=table.names[self.seat]))
        return table.with_seat(self.seat, level=self.level)


class Unseat(TableCommand):
    """Remove someone, who can then neither join nor watch. In a game, a computer takes their seat."""

    seat: SeatNumber
    name: Typed | None = None
    """Whom the caller saw there. Nothing happens if it is someone else by now."""

    def apply(self, table: Table, context: Context) -> Table:
        may = table.may(context.by)
        may.check_host()
        person = table.seating.seat(self.seat).occupant
        if person.who != "person" or self.name not in (None, person.name):
            return table
        if person.id == context.by != table.seating.host:
            return Leave().apply(table, context)
        if not may.remove(self.seat):
            raise Refused("not_host", say("The host’s seat is kept until they have gone."))
        seating = table.seating.vacating(self.seat).removing(person)
        if person.id == seating.host and context.by:
            seating = replace(seating, host=context.by)
        if table.play.under_way:
            news = say("A computer has taken over from {name}.", name=person.name)
        else:
            news = say("{name} is no longer at the table.", name=person.name)
        return table.with_seating(seating).with_news(news, context.now)


class Readmit(TableCommand):
    """Let someone who was removed use the link or the code again."""

    name: Typed

    def apply(self, table: Table, context: Context) -> Table:
        table.may(context.by).check_host()
        others = tuple(person for person in table.seating.removed if person.name != self.name)
        return replace(table, seating=replace(table.seating, removed=others))


def _with_clock(table: Table, clock: int, now: float) -> Table:
    if not table.offers.among_friends or 0 < clock < SHORTEST_CLOCK:
        refusal = say("A clock is for friends, and gives {seconds} seconds or more.", seconds=SHORTEST_CLOCK)
        raise Refused("bad_request", refusal)
    news = (
        say("There are now {seconds} seconds for each move.", seconds=clock)
        if clock
        else say("The clock is off.")
    )
    if table.play.under_way:
        table = replace(table, clock=table.clock.restarted(now))
    return table.with_clock(seconds=clock, paused=False).with_news(news, now)


def _check_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refused(
            "already_begun", say("The game has begun, so the rules and seats are fixed until it ends.")
        )
