"""A club's imports. A row holds the file's cells until it is confirmed, and then its receipt."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from .schema import club_imports as imports


class Import(NamedTuple):
    club_id: str
    id: str


class StoredImport(NamedTuple):
    text: str
    added: int | None
    """How many games it added or changed, or None for a draft."""


def load(connection: Connection, which: Import) -> StoredImport | None:
    row = connection.execute(select(imports.c.sheets, imports.c.added).filter_by(**which._asdict())).first()
    return StoredImport(*row) if row else None


def size(connection: Connection, which: Import) -> int:
    return connection.scalar(select(func.length(imports.c.sheets)).filter_by(**which._asdict())) or 0


def add_draft(connection: Connection, which: Import, cells: str, now: float) -> None:
    connection.execute(insert(imports).values(**which._asdict(), sheets=cells, created_at=now))


def keep_latest_drafts(connection: Connection, club_id: str, count: int) -> None:
    drafts = select(imports.c.id).filter_by(club_id=club_id, added=None)
    stale = connection.scalars(drafts.order_by(imports.c.created_at.desc()).offset(count)).all()
    connection.execute(delete(imports).where(imports.c.id.in_(stale)))


def mark_confirmed(connection: Connection, which: Import, added: int, receipt: str) -> None:
    connection.execute(update(imports).filter_by(**which._asdict()).values(added=added, sheets=receipt))


def remove(connection: Connection, which: Import) -> None:
    connection.execute(delete(imports).filter_by(**which._asdict()))


def confirmed(connection: Connection, club_id: str) -> Sequence[Row[Any]]:
    """Those that added or changed a game, oldest first."""
    query = select(imports).filter_by(club_id=club_id).where(imports.c.added > 0)
    return connection.execute(query.order_by(imports.c.created_at)).all()
