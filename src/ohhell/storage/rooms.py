"""Rooms: one versioned row each, written only if nobody else has written it first."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from ohhell.pad.pad import Pad
from ohhell.rooms.people import PersonId
from ohhell.rooms.room import HOUR, Room
from ohhell.rooms.step import Step
from ohhell.table.table import Table

from .engine import insert_if_new
from .errors import Damaged
from .schema import room_people, rooms

STATE: TypeAdapter[Room] = TypeAdapter(Annotated[Table | Pad, Field(discriminator="form")])
_FORMS: dict[str, TypeAdapter[Any]] = {"table": TypeAdapter(Table), "pad": TypeAdapter(Pad)}
MOST_CLAIMS = 200
MOST_IDS = 5000

# Built once: these run for every move.
_UNCHANGED = (rooms.c.id == bindparam("room_id")) & (rooms.c.version == bindparam("was"))
_UPDATE = update(rooms).where(_UNCHANGED)
_LOAD = select(rooms.c.version, rooms.c.state).where(rooms.c.id == bindparam("room_id"))


def load(connection: Connection, room_id: str, cached: Room | None) -> Room | None:
    row = connection.execute(_LOAD, {"room_id": room_id}).first()
    if row is None:
        return None
    if cached and cached.version == row.version:
        return cached
    try:
        room = STATE.validate_json(row.state)
    except ValidationError:
        # Without its cause, which quotes the hidden cards.
        raise Damaged(f"The stored state of table {room_id} cannot be read") from None
    if room.version != row.version:
        raise Damaged(f"The stored state of table {room_id} is not the version that its row says")
    return room


def row_for(step: Step, now: float) -> dict[str, Any]:
    """The columns that a step changes. Writing even the same value would rewrite a page of its index."""
    room = step.room
    row = {"version": room.version, "state": _FORMS[room.form].dump_json(room).decode(), "saved_at": now}
    return row | {"code": room.code} if step.new_code else row


def save(connection: Connection, room: Room, row: dict[str, Any]) -> bool:
    """False if the stored room is not the version before this one. A closed room is deleted."""
    unchanged = {"room_id": room.id, "was": room.version - 1}
    if room.closed:
        if deleted := connection.execute(delete(rooms).where(_UNCHANGED), unchanged).rowcount:
            connection.execute(delete(room_people).where(room_people.c.room_id == room.id))
        return bool(deleted)
    if room.version == 1:
        connection.execute(insert(rooms), row | {"id": room.id, "invite": room.invite})
        return True
    return bool(connection.execute(_UPDATE, row | unchanged).rowcount)


def erase(connection: Connection, room_ids: Collection[str]) -> None:
    """For rooms that only one person could enter."""
    connection.execute(delete(rooms).where(rooms.c.id.in_(room_ids)))
    connection.execute(delete(room_people).where(room_people.c.room_id.in_(room_ids)))


def note_person(connection: Connection, room_id: str, person: PersonId) -> None:
    insert_if_new(connection, room_people, {"person_id": person, "room_id": room_id})


def invited_to(connection: Connection, invitation: str) -> str | None:
    query = select(rooms.c.id).where(or_(rooms.c.code == invitation, rooms.c.invite == invitation))
    room_id: str | None = connection.scalar(query)
    return room_id


def that_knew(connection: Connection, person: PersonId) -> list[str]:
    return list(connection.scalars(select(room_people.c.room_id).where(room_people.c.person_id == person)))


def versions(connection: Connection, room_ids: Collection[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    ids = list(room_ids)
    for start in range(0, len(ids), MOST_IDS):
        query = select(rooms.c.id, rooms.c.version).where(rooms.c.id.in_(ids[start : start + MOST_IDS]))
        found |= {row[0]: row[1] for row in connection.execute(query).all()}
    return found


def unattended(connection: Connection, now: float) -> list[str]:
    """Rooms whose turn for attention has come, and whose last node has not given it."""
    query = select(rooms.c.id).where(rooms.c.claim_at <= now).order_by(rooms.c.claim_at).limit(MOST_CLAIMS)
    return list(connection.scalars(query))


def claim(connection: Connection, room_ids: list[str], now: float, until: float) -> list[str]:
    """Lease those of these rooms that no other node has just leased."""
    lease = (
        update(rooms)
        .where(rooms.c.id == bindparam("room_id"), rooms.c.claim_at <= now)
        .values(claim_at=until)
    )
    # In one order, so that two nodes cannot each wait for a row that the other holds.
    return [
        room_id for room_id in sorted(room_ids) if connection.execute(lease, {"room_id": room_id}).rowcount
    ]


def recall_from_future(connection: Connection, now: float, beyond: float) -> None:
    """Make due whatever was in play before the clock went back."""
    in_play = (rooms.c.claim_at > now) & (rooms.c.claim_at < rooms.c.saved_at + HOUR)
    connection.execute(
        update(rooms).where(in_play, rooms.c.saved_at > beyond).values(claim_at=now, saved_at=now)
    )
