"""Clubs: one versioned row each, which is locked before it or its games are changed."""

from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, delete, insert, select, update

from ohhell.clubs.club import Club, no_such_club
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused

from . import matches
from .engine import insert_if_new
from .errors import Damaged
from .schema import club_games, club_imports, club_people, club_rooms, clubs

STATE = TypeAdapter(Club)


def version(connection: Connection, club_id: str) -> int | None:
    found: int | None = connection.scalar(select(clubs.c.version).filter_by(id=club_id))
    return found


def load(connection: Connection, club_id: str) -> Club:
    state = connection.scalar(select(clubs.c.state).filter_by(id=club_id))
    if state is None:
        raise no_such_club()
    try:
        return STATE.validate_json(state)
    except ValidationError:
        raise Damaged(f"The stored state of club {club_id} cannot be read") from None


def lock(connection: Connection, club_id: str) -> Club:
    """The club as it will stay until this transaction ends. Readers see that it has a new version."""
    connection.execute(update(clubs).filter_by(id=club_id).values(version=clubs.c.version + 1))
    return load(connection, club_id)


def create(connection: Connection, club: Club) -> bool:
    """False if it is there already."""
    row = {"id": club.id, "version": 1, "state": "", "invite": club.invite}
    if not insert_if_new(connection, clubs, row):
        return False
    save(connection, club)
    return True


def save(connection: Connection, club: Club) -> None:
    connection.execute(delete(club_people).filter_by(club_id=club.id))
    row = {"state": STATE.dump_json(club).decode(), "invite": club.invite}
    connection.execute(update(clubs).filter_by(id=club.id).values(row))
    connection.execute(insert(club_people), [{"person_id": each, "club_id": club.id} for each in club.people])


def erase(connection: Connection, club_id: str) -> None:
    matches.erase(connection, matches.of_club(connection, club_id))
    for table in club_people, club_games, club_imports, club_rooms:
        connection.execute(delete(table).filter_by(club_id=club_id))
    connection.execute(delete(clubs).filter_by(id=club_id))


def invited_to(connection: Connection, invite: str) -> Club | None:
    club_id = connection.scalar(select(clubs.c.id).filter_by(invite=invite))
    return load(connection, club_id) if club_id else None


def of_person(connection: Connection, person: PersonId) -> list[Club]:
    """Without any that is damaged, which must not keep them from the rest."""
    query = select(club_people.c.club_id).filter_by(person_id=person).order_by(club_people.c.club_id)
    found = []
    for club_id in connection.scalars(query).all():
        with suppress(Damaged, Refused):  # Refused if it has just been deleted.
            found.append(load(connection, club_id))
    return found


def of_room(connection: Connection, room_id: str) -> str | None:
    club_id: str | None = connection.scalar(select(club_rooms.c.club_id).filter_by(room_id=room_id))
    return club_id


def drop_drafts(connection: Connection, club_id: str) -> None:
    connection.execute(delete(club_imports).filter_by(club_id=club_id, added=None))
