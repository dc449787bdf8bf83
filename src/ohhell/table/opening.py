"""Setting a new table."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from ohhell.rooms.codes import new_key
from ohhell.rooms.people import Person
from ohhell.rooms.results import TableKind
from ohhell.rooms.room import Context
from ohhell.rooms.setup import RulesChoice, SeatCount, Typed
from ohhell.rules import Deal, Game, Level, Rules

from .clock import Clock, Speed
from .given import GivenCards
from .kinds import KINDS, Origin
from .presence import Presence
from .seat import Seat
from .seating import Seating
from .table import Table


class NewTable(RulesChoice):
    name: Typed | None = None
    seats: SeatCount = 4
    level: Level = "normal"
    speed: Speed = "normal"
    friends: bool = False


def open_table(wanted: NewTable, host: Person, context: Context) -> Table:
    """A lobby for friends, or a solo game already dealt."""
    kind: TableKind = "friends" if wanted.friends else "solo"
    rules = wanted.chosen_rules()
    rules.sizes(wanted.seats)
    table = _set_table(kind, rules, wanted.seats, wanted.level, host, context).with_clock(speed=wanted.speed)
    return replace(table, invite=new_key(context.rng)) if wanted.friends else table.new_game(context)


def open_one_hand(
    kind: TableKind,
    deal: Deal,
    seat: int,
    level: Level,
    person: Person,
    context: Context,
    day: date | None = None,
    came_from: Origin | None = None,
) -> Table:
    """A table for one given deal, from its first bid: the Daily, a hand played again, or the lesson."""
    rules = replace(deal.rules, schedule=str(deal.cards), cap=None, full_deck=False, playoff=False)
    if deal.turnup is None:
        rules = replace(rules, trump=deal.trump or "N")
    fresh = replace(deal, rules=rules, bids=(None,) * deal.players, plays=())
    table = _set_table(kind, rules, deal.players, level, person, context)
    seating = table.seating.rearranged(table.seats[-seat:] + table.seats[:-seat])
    play = table.play.beginning(Game.opening_with(fresh), seating.seats)
    return replace(table, seating=seating, play=play, day=day, came_from=came_from)


def open_attempt(
    match: str,
    game: Game,
    to_come: tuple[GivenCards, ...],
    levels: Sequence[Level | None],
    seed: int,
    person: Person,
    context: Context,
) -> Table:
    """Someone's table in a match. They have the seat that has no level."""
    table, seat = _set_table("match", game.rules, game.players, "normal", person, context), levels.index(None)
    seats = table.seats[-seat:] + table.seats[:-seat]
    seats = tuple(replace(each, level=level or each.level) for each, level in zip(seats, levels, strict=True))
    play = replace(table.play.beginning(game, seats), to_come=to_come)
    return replace(table, match=match, seed=seed, seating=replace(table.seating, seats=seats), play=play)


def _set_table(
    kind: TableKind, rules: Rules, seats: int, level: Level, host: Person, context: Context
) -> Table:
    return Table(
        id=new_key(context.rng),
        kind=kind,
        rules=rules,
        seed=context.rng.getrandbits(48),
        seating=Seating((Seat(host, level),), host.id).resized(seats, level),
        presence=Presence(tracked=KINDS[kind].among_friends),
        clock=Clock(context.now),
    )
