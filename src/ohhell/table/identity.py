"""Someone at the table changes their name, turns out to be someone else, or is forgotten."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ohhell.rooms.people import Person, PersonId, Recognition

from .seat import Departed, Seat, added_up
from .seating import named, vacate, with_a_host, without_claims_of

if TYPE_CHECKING:
    from .table import Table


def renaming(table: Table, person: PersonId, name: str) -> Table:
    for number, seat in enumerate(table.seats):
        if seat.successor and seat.successor.person.id == person:
            return table.with_seat(number, successor=replace(seat.successor, person=Person(person, name)))
    if person not in table.seated:
        return table
    if table.phase == "over":
        return table.with_seat(table.seated[person], next_name=name)
    return named(table, table.seated[person], Person(person, name))


def recognising(table: Table, number: int, person: Person) -> Table:
    """Give someone their own seat back in a new browser, and with it their results at this table."""
    old = table.seats[number].person
    assert old
    return replace(
        merging(table, old, person.id).with_seat(number, minded=False, ready=False),
        watchers=tuple(watcher for watcher in table.watchers if watcher != person.id),
        recognised=(*table.recognised, Recognition(old, person.id)),
    )


def merging(table: Table, old: PersonId, new: PersonId) -> Table:
    """One person has one place: a seat before a promised one, and otherwise that of `new`."""
    kept = max(new, old, key=lambda person: (person in table.seated, person in table.members))
    dropped = old if kept == new else new
    if dropped in table.seated:
        table = vacate(table, table.seated[dropped])
    table = without_claims_of(table, dropped)

    def merged(person: PersonId) -> PersonId:
        return new if person == old else person

    return replace(
        table,
        seats=tuple(_merged(seat, old, new) for seat in table.seats),
        host=merged(table.host),
        tallies=added_up(tally._replace(person=merged(tally.person)) for tally in table.tallies),
        requests=tuple(request for request in table.requests if request.claim.person.id != old),
        visits={merged(person): visit for person, visit in table.visits.items()},
    )


def forgetting(table: Table, person: PersonId) -> Table:
    if table.members == (person,):
        return replace(table, closed=True)
    if person in table.seated:
        table = vacate(table, table.seated[person])
    table = without_claims_of(table, person)
    return replace(
        with_a_host(table),
        seats=tuple(_unnamed(seat, person) for seat in table.seats),
        tallies=tuple(tally for tally in table.tallies if tally.person != person),
        visits={visitor: visit for visitor, visit in table.visits.items() if visitor != person},
        news=(),
    )


def _merged(seat: Seat, old: PersonId, new: PersonId) -> Seat:
    if seat.occupant.who != "computer" and seat.occupant.id == old:
        seat = replace(seat, occupant=replace(seat.occupant, id=new))
    if isinstance(seat.predecessor, Departed) and seat.predecessor.id == old:
        seat = replace(seat, predecessor=replace(seat.predecessor, id=new))
    if seat.successor and seat.successor.person.id == old:
        seat = replace(seat, successor=replace(seat.successor, person=replace(seat.successor.person, id=new)))
    return seat


def _unnamed(seat: Seat, person: PersonId) -> Seat:
    if isinstance(seat.occupant, Departed) and seat.occupant.id == person:
        seat = replace(seat, occupant=Departed(None, None))
    if isinstance(seat.predecessor, Departed) and seat.predecessor.id == person:
        seat = replace(seat, predecessor=Departed(None, None))
    return seat
