"""A club's imports. A row holds what was read until it is confirmed, and then how its names were matched."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .schema import club_imports as imports


class Import(NamedTuple):
    club_id: str
    id: str


class StoredImport(NamedTuple):
    text: str
    added: int | None
    """How many games, or None for a draft."""


def load(connection: Connection, which: Import) -> StoredImport | None:
    row = connection.execute(select(imports.c.sheets, imports.c.added).filter_by(**which._asdict())).first()
    return StoredImport(*row) if row else None


def add_draft(connection: Connection, which: Import, reading: str, now: float) -> None:
    connection.execute(insert(imports).values(**which._asdict(), sheets=reading, created_at=now))


def keep_latest_drafts(connection: Connection, club_id: str, count: int) -> None:
    drafts = select(imports.c.id).filter_by(club_id=club_id, added=None)
    stale = connection.scalars(drafts.order_by(imports.c.created_at.desc()).offset(count)).all()
    connection.execute(delete(imports).where(imports.c.id.in_(stale)))


def mark_confirmed(connection: Connection, which: Import, added: int, matches: str) -> None:
    connection.execute(update(imports).filter_by(**which._asdict()).values(added=added, sheets=matches))


def remove(connection: Connection, which: Import) -> None:
    connection.execute(delete(imports).filter_by(**which._asdict()))


def past(connection: Connection, club_id: str) -> list[tuple[str, float, int]]:
    """The id, time and number of games of those that added any, the latest first."""
    query = select(imports.c.id, imports.c.created_at, imports.c.added).filter_by(club_id=club_id)
    rows = connection.execute(query.where(imports.c.added > 0).order_by(imports.c.created_at.desc()))
    return [(row.id, row.created_at, row.added) for row in rows]


def past_matches(connection: Connection, club_id: str) -> list[str]:
    """Oldest first."""
    confirmed = select(imports.c.sheets).filter_by(club_id=club_id).where(imports.c.added > 0)
    return list(connection.scalars(confirmed.order_by(imports.c.created_at)))
