"""Where each person stands in practice, and what they have been asked."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from ohhell.rooms.people import PersonId

from .schema import practice


class Kept(NamedTuple):
    step: int | None = None
    """None until their first answer."""
    climbed: int = 0
    run: int = 0
    best_run: int = 0
    asked: str = "{}"


def of_person(connection: Connection, person: PersonId) -> Kept:
    query = select(*(practice.c[name] for name in Kept._fields)).filter_by(person_id=person)
    return Kept(*connection.execute(query).first() or ())


def save(connection: Connection, person: PersonId, kept: Kept) -> None:
    connection.execute(delete(practice).filter_by(person_id=person))
    connection.execute(insert(practice).values(person_id=person, **kept._asdict()))


def merge(connection: Connection, old: PersonId, new: PersonId) -> None:
    """The better of the two best runs is kept. The rest is that of `new`, if they have answered anything."""
    was, now = of_person(connection, old), of_person(connection, new)
    if was.step:
        save(connection, new, (now if now.step else was)._replace(best_run=max(was.best_run, now.best_run)))
    connection.execute(delete(practice).filter_by(person_id=old))
