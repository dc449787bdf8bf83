"""Erasing a person, a few games to a write, so that no other table waits."""

from sqlalchemy import Connection, delete, select, update

from ohhell.rooms.people import PersonId

from . import games
from .engine import insert_if_new
from .rooms import erase as erase_rooms
from .schema import (
    browsers,
    daily_entries,
    former_people,
    hands_played,
    house_rules,
    participants,
    people,
    practice,
    recovery_keys,
    room_people,
    rooms,
    transfers,
)

AT_ONCE = 25


def begin(connection: Connection, person: PersonId) -> None:
    """Note that they are to be forgotten, under each id that they have had."""
    if connection.scalar(select(people.c.id).filter_by(id=person)):
        insert_if_new(connection, former_people, {"id": person})
        connection.execute(update(former_people).filter_by(merged_into=person).values(merged_into=None))


def unfinished(connection: Connection) -> list[PersonId]:
    """Those whose forgetting was cut short, or undone by a restore."""
    forgotten = select(former_people.c.id).filter_by(merged_into=None)
    return list(connection.scalars(select(people.c.id).where(people.c.id.in_(forgotten))))


def some_private_rooms(connection: Connection, person: PersonId) -> bool:
    """Delete rooms that nobody else could enter. False once there are none."""
    theirs = select(rooms.c.id).join(room_people, room_people.c.room_id == rooms.c.id)
    query = theirs.where(room_people.c.person_id == person, rooms.c.invite.is_(None)).limit(AT_ONCE)
    room_ids = connection.scalars(query).all()
    erase_rooms(connection, room_ids)
    return bool(room_ids)


def some_games(connection: Connection, person: PersonId) -> bool:
    """Take their name off games that they shared, and erase the rest. False once there are none."""
    others = participants.alias()
    shared = select(others).where(
        others.c.room_id == participants.c.room_id,
        others.c.game == participants.c.game,
        others.c.person_id != person,
    )
    query = select(participants, shared.exists().label("shared")).where(participants.c.person_id == person)
    parts = connection.execute(query.limit(AT_ONCE)).all()
    for part in parts:
        if part.shared:
            _unname(connection, person, part.room_id, part.game, tuple(map(int, part.named.split())))
    if own := [(part.room_id, part.game) for part in parts if not part.shared]:
        games.erase(connection, own)
    return bool(parts)


def the_rest(connection: Connection, person: PersonId) -> None:
    # First, as it waits for any browser that is just becoming this person.
    connection.execute(delete(people).filter_by(id=person))
    connection.execute(delete(practice).filter_by(person_id=person))
    for table in hands_played, room_people, daily_entries, house_rules, transfers, recovery_keys, browsers:
        connection.execute(delete(table).filter_by(person_id=person))


def _unname(
    connection: Connection, person: PersonId, room_id: str, game: int, seats: tuple[int, ...]
) -> None:
    hands = select(hands_played.c.seat, hands_played.c.number).filter_by(
        person_id=person, room_id=room_id, game=game
    )
    played = {(seat, number) for seat, number in connection.execute(hands)}
    if (seats or played) and (record := games.record(connection, room_id, game)):
        games.correct_record(connection, room_id, game, record.forgetting(seats, played))
    for table in hands_played, participants:
        connection.execute(delete(table).filter_by(person_id=person, room_id=room_id, game=game))
