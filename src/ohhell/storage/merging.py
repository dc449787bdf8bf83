"""What two people have shared, and giving one's rows to the other once they turn out to be the same."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, Table, and_, delete, insert, select, update

from ohhell.rooms.people import FaceName, PersonId, Recognition
from ohhell.rooms.results import GameRecord

from .games import RECORD
from .schema import (
    browsers,
    daily_entries,
    former_people,
    games,
    hands_played,
    participants,
    people,
    recovery_keys,
    room_people,
    transfers,
)

Row: TypeAlias = dict[str, Any]
Combine: TypeAlias = Callable[[Row, Row], Row]
"""Makes one row of the two that `new` and `old` have for the same thing."""


class Locked(NamedTuple):
    id: PersonId
    name: str | None
    key_offered: bool
    merged_into: PersonId | None
    face: FaceName | None


def lock(connection: Connection, *ids: PersonId) -> dict[PersonId, Locked]:
    """Those of these people who exist, as they will stay until this transaction ends."""
    query = select(people).where(people.c.id.in_(ids)).order_by(people.c.id).with_for_update()
    return {row.id: Locked(*row) for row in connection.execute(query)}


def finished_a_hand_together(connection: Connection, one: PersonId, other: PersonId) -> bool:
    own, theirs = hands_played.c, hands_played.alias().c
    same_hand = and_(*(own[key] == theirs[key] for key in ("room_id", "game", "number")))
    query = select(own.seat).where(same_hand, own.person_id == one, theirs.person_id == other)
    return connection.execute(query.limit(1)).first() is not None


def seated_together(connection: Connection, one: PersonId, other: PersonId) -> list[GameRecord]:
    """The unfinished games in which each has a seat."""
    query = select(games.c.record)
    for person in one, other:
        part = participants.alias().c
        in_it = (part.room_id == games.c.room_id) & (part.game == games.c.game) & (part.person_id == person)
        query = query.where(in_it, part.seated, ~part.is_over)
    return [RECORD.validate_json(record) for record in connection.scalars(query).all()]


def redirect(connection: Connection, old: PersonId, new: Locked) -> None:
    """From here on, every way of being `old` leads to `new`, who is stored as given."""
    for table in browsers, recovery_keys, transfers:
        connection.execute(update(table).filter_by(person_id=old).values(person_id=new.id))
    kept = {"name": new.name, "face": new.face, "key_offered": new.key_offered}
    connection.execute(update(people).filter_by(id=new.id).values(kept))
    gone = (people.c.id == old) | (people.c.merged_into == old)
    connection.execute(update(people).where(gone).values(name=None, face=None, merged_into=new.id))
    connection.execute(update(former_people).filter_by(merged_into=old).values(merged_into=new.id))
    connection.execute(delete(former_people).filter_by(id=old))
    connection.execute(insert(former_people).values(id=old, merged_into=new.id))


def unfinished(connection: Connection) -> list[Recognition]:
    query = select(people.c.id, people.c.merged_into).where(people.c.merged_into.is_not(None))
    return [Recognition(*row) for row in connection.execute(query)]


def last_played(connection: Connection, room_id: str) -> float:
    played_at: float | None = connection.scalar(select(games.c.played_at).filter_by(room_id=room_id))
    return played_at or 0


def move_results(
    connection: Connection,
    old: PersonId,
    new: PersonId,
    room_id: str | None,
    parts: Combine,
    attempts: Combine,
) -> None:
    """At one room, or with None at all of them."""
    theirs = {"person_id": old} | ({"room_id": room_id} if room_id else {})
    connection.execute(update(hands_played).filter_by(**theirs).values(person_id=new))
    combining: dict[Table, Combine] = {
        participants: parts,
        daily_entries: attempts,
        room_people: lambda own, _: own,
    }
    for table, combine in combining.items():
        for row in connection.execute(select(table).filter_by(**theirs)).mappings().all():
            _move_row(connection, table, dict(row) | {"person_id": new}, combine)
        connection.execute(delete(table).filter_by(**theirs))


def _move_row(connection: Connection, table: Table, row: Row, combine: Combine) -> None:
    key = {column.name: row[column.name] for column in table.primary_key}
    if own := connection.execute(select(table).filter_by(**key)).mappings().first():
        connection.execute(delete(table).filter_by(**key))
        row = combine(dict(own), row)
    connection.execute(insert(table), row)
