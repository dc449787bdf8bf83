"""Giving one person's rows to another, once they turn out to be the same."""

from collections.abc import Callable
from typing import Any, TypeAlias

from sqlalchemy import Connection, Table, delete, insert, select, update

from ohhell.rooms.names import distinct_name
from ohhell.rooms.people import PersonId, Recognition

from . import clubs, saved_rules
from .schema import (
    browsers,
    daily_entries,
    hands_played,
    participants,
    people,
    recovery_keys,
    room_people,
    transfers,
)

Row: TypeAlias = dict[str, Any]


def begin(connection: Connection, old: PersonId, new: PersonId) -> None:
    """From here on, every way of being `old` leads to `new`."""
    locking = select(people).where(people.c.id.in_((old, new))).order_by(people.c.id).with_for_update()
    found = {row.id: row for row in connection.execute(locking)}
    # Another request may have got there first, even the other way round.
    if old == new or found.keys() != {old, new}:
        return
    was, now = found[old], found[new]
    if was.merged_into or now.merged_into:
        begin(connection, was.merged_into or old, now.merged_into or new)
        return
    for table in browsers, recovery_keys, transfers:
        connection.execute(update(table).filter_by(person_id=old).values(person_id=new))
    both = {"name": now.name or was.name, "key_offered": now.key_offered or was.key_offered}
    connection.execute(update(people).filter_by(id=new).values(both))
    gone = (people.c.id == old) | (people.c.merged_into == old)
    connection.execute(update(people).where(gone).values(name=None, merged_into=new))
    clubs.merge_people(connection, old, new)
    kept = saved_rules.of_person(connection, new)
    for name, rules in saved_rules.of_person(connection, old).items():
        saved_rules.save(connection, old, name, None)
        if kept.get(name) != rules:
            kept[free_name := distinct_name(name, kept)] = rules
            saved_rules.save(connection, new, free_name, rules)


def unfinished(connection: Connection) -> list[Recognition]:
    query = select(people.c.id, people.c.merged_into).where(people.c.merged_into.is_not(None))
    return [Recognition(*row) for row in connection.execute(query)]


def finish(connection: Connection, old: PersonId, new: PersonId) -> None:
    """Move what is left, from rooms that have closed."""
    move_results(connection, old, new, None)
    clubs.merge_people(connection, old, new)  # A game of theirs may have ended since the merge began.
    connection.execute(delete(people).filter_by(id=old))


def move_results(connection: Connection, old: PersonId, new: PersonId, room_id: str | None) -> None:
    """At one room, or with None at all of them."""
    theirs = {"person_id": old} | ({"room_id": room_id} if room_id else {})
    if room_id:
        clubs.recognise(connection, room_id, old, new)
    connection.execute(update(hands_played).filter_by(**theirs).values(person_id=new))
    for table in participants, daily_entries, room_people:
        for row in connection.execute(select(table).filter_by(**theirs)).mappings().all():
            _move_row(connection, table, dict(row) | {"person_id": new})
        connection.execute(delete(table).filter_by(**theirs))


def _move_row(connection: Connection, table: Table, row: Row) -> None:
    key = {column.name: row[column.name] for column in table.primary_key}
    if own := connection.execute(select(table).filter_by(**key)).mappings().first():
        connection.execute(delete(table).filter_by(**key))
        row = _COMBINED[table](dict(own), row)
    connection.execute(insert(table), row)


def _one_part(own: Row, other: Row) -> Row:
    """Both were in one game. The part with more hands stands, with the hands and names of both."""
    main = max(own, other, key=lambda part: (part["seated"], part["hands"]))
    summed = {name: own[name] + other[name] for name in ("hands", "bids_made")}
    either = {name: max(own[name], other[name]) for name in ("won", "finished", "played_at")}
    return main | summed | either | {"named": f"{own['named']} {other['named']}".strip()}


def _one_attempt(own: Row, other: Row) -> Row:
    """Both began one Daily Deal. An attempt that was finished counts."""
    return other if own["bid"] is None and other["bid"] is not None else own


_COMBINED: dict[Table, Callable[[Row, Row], Row]] = {
    participants: _one_part,
    daily_entries: _one_attempt,
    room_people: lambda own, _: own,
}
