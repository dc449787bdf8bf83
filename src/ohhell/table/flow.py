"""How a game goes forward: the deal, each move, the end of a hand, and the next game."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from ohhell.rooms.names import distinct_name
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Context
from ohhell.rules import Card, Deal, Game, IllegalMove, Move, OutOfTurn, rank_of
from ohhell.rules.message import say

from .identity import recognising
from .results import counted_winners, with_hand_tallied
from .seat import Claim
from .seating import named, sit, spare_computer, with_a_host

if TYPE_CHECKING:
    from .table import Table


def new_game(table: Table, context: Context) -> Table:
    game = Game.start(len(table.seats), table.rules, context.rng)
    return replace(_dealt(table, game, context), cut=_cut(game.deal, context.rng), paused=False)


def next_hand(table: Table, context: Context) -> Table:
    assert table.game
    return _dealt(table.with_every_seat(ready=False), table.game.next_deal(context.rng), context)


def moved(table: Table, seat: int, move: Move, context: Context) -> Table:
    """The table after a move by a person or a computer."""
    if table.game is None or not table.in_hand:
        raise Refused("out_of_turn", say("No hand is being played just now."))
    try:
        game = table.game.move(move, seat)
    except IllegalMove as error:
        raise Refused(
            "out_of_turn" if isinstance(error, OutOfTurn) else "illegal_move", error.message
        ) from error
    if game.deal.bidding_in_secret:
        return replace(table, game=game)
    table = replace(table, game=game, turn=table.turn + 1, waiting_since=context.now)
    return hand_ended(with_hand_tallied(table).with_every_seat(predecessor=None)) if game.deal.over else table


def hand_ended(table: Table) -> Table:
    """Whether it was scored or cut short."""
    for number in range(len(table.seats)):
        if claim := table.seats[number].successor:
            table = granted(table, number, claim)
    return _game_ended(table) if table.phase == "over" else table


def granted(table: Table, number: int, claim: Claim) -> Table:
    """Give a seat as soon as that shows no hidden card and changes no result."""
    if table.in_hand:
        return table.with_seat(number, successor=claim, minded=table.seats[number].person is not None)
    if claim.own and table.seats[number].person:
        return recognising(table, number, claim.person)
    if table.phase == "over":
        return table.with_seat(number, successor=claim)
    return sit(table, number, claim.person)


def cleared_for_next_game(table: Table) -> Table:
    """A lobby, in which all that waited for the result to be read takes effect."""
    # A turn that was cut short is used up, so that a bid made for it cannot land in the new game.
    turn, host = table.turn + table.ended_early, table.host
    table = replace(table, game=None, game_number=table.game_number + 1, turn=turn, ended_early=False)
    for number, seat in enumerate(table.seats):
        if seat.occupant.who == "left":
            table = table.with_seat(number, occupant=spare_computer(table))
    for number, seat in enumerate(table.seats):
        if seat.successor:
            table = sit(table, number, seat.successor.person)
        elif seat.person and seat.next_name:
            table = named(table, number, Person(seat.person, seat.next_name))
    return with_a_host(replace(table, host=host, tallies=(), cut=()))


def settled(before: Table, table: Table, context: Context) -> Table:
    if table.phase == "scored" and _everyone_is_ready(table):
        table = next_hand(table, context)
    if table.overdue and table.waiting_since != before.waiting_since:
        table = replace(table, overdue=False)
    return table


def _everyone_is_ready(table: Table) -> bool:
    present = [seat for seat in table.seats if table.is_here(seat.person) and not seat.minded]
    return bool(present) and all(seat.ready for seat in present)


def _dealt(table: Table, game: Game, context: Context) -> Table:
    return replace(table, game=game, cut=(), by_computer=(), helped=False, waiting_since=context.now)


def _cut(deal: Deal, rng: Random) -> tuple[Card, ...]:
    """A card for each seat, of which the dealer's is the highest."""
    while True:
        highest, *others = sorted(rng.sample(deal.deck, deal.players), key=rank_of, reverse=True)
        if rank_of(highest) > rank_of(others[0]):
            rng.shuffle(others)
            return (*others[: deal.dealer], highest, *others[deal.dealer :])


def _game_ended(table: Table) -> Table:
    for number, seat in enumerate(table.seats):
        if earned_by := seat.predecessor:
            # Whoever has the seat now has scored nothing in it, and keeps it for the next game.
            if earned_by.name:
                others = (name for other, name in enumerate(table.names) if other != number)
                earned_by = replace(earned_by, name=distinct_name(earned_by.name, others))
            successor = seat.successor or (Claim(seat.occupant) if seat.occupant.who == "person" else None)
            table = table.with_seat(number, occupant=earned_by, predecessor=None, successor=successor)
    for number in counted_winners(table):
        table = table.with_seat(number, wins=table.seats[number].wins + 1)
    table = with_a_host(table.with_every_seat(minded=False, ready=False))
    return replace(table, paused=False, ended_at=table.waiting_since)
