"""A club's imports. A row holds what was read until it is confirmed, and then how its names were matched."""

from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from ohhell.clubs.spreadsheets import view
from ohhell.clubs.spreadsheets.plan import ImportChoices, Matches, Plan, plan
from ohhell.clubs.spreadsheets.reading import Reading
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from . import club_games, clubs
from .schema import club_imports as imports

READING = TypeAdapter(Reading)
MATCHES = TypeAdapter(Matches)
KEPT_DRAFTS = 10


class Import(NamedTuple):
    club_id: str
    id: str


def keep_draft(connection: Connection, which: Import, reading: str, now: float) -> None:
    clubs.lock(connection, which.club_id)  # It may have been deleted while the file was read.
    drafts = select(imports.c.id).filter_by(club_id=which.club_id, added=None)
    stale = connection.scalars(drafts.order_by(imports.c.created_at.desc()).offset(KEPT_DRAFTS - 1)).all()
    connection.execute(delete(imports).where(imports.c.id.in_(stale)))
    connection.execute(insert(imports).values(**which._asdict(), sheets=reading, created_at=now))


def preview(connection: Connection, which: Import, choices: ImportChoices, today: date) -> view.Draft:
    reading = _reading(connection, which)
    if reading is None:
        raise Refused("not_now", say("This file’s games have been added already."))
    club = clubs.load(connection, which.club_id)
    planned = plan(club, which.id, reading, choices, _earlier_matches(connection, club.id), today)
    there = club_games.already_there(connection, club.id, planned.games)
    return view.draft(which.id, club, reading, planned, there)


def confirm(connection: Connection, which: Import, by: PersonId, choices: ImportChoices, today: date) -> None:
    """A repeat changes nothing."""
    club = clubs.lock(connection, which.club_id)
    club.check_keeper(by)
    if reading := _reading(connection, which):
        planned = plan(club, which.id, reading, choices, _earlier_matches(connection, club.id), today)
        if planned.question and choices.dates is None:
            doubt = say(
                "Say whether the day or the month comes first in {date}.", date=planned.question.written
            )
            raise Refused("needs_answer", doubt)
        _add(connection, which, planned)


def _add(connection: Connection, which: Import, planned: Plan) -> None:
    clubs.save(connection, planned.club)
    added = club_games.add_imported(connection, which.club_id, which.id, planned.games)
    matches = MATCHES.dump_json(planned.matches).decode()
    connection.execute(update(imports).filter_by(**which._asdict()).values(added=added, sheets=matches))


def undo(connection: Connection, which: Import, by: PersonId) -> None:
    clubs.lock(connection, which.club_id).check_keeper(by)
    club_games.undo_import(connection, which.club_id, which.id)
    connection.execute(delete(imports).filter_by(**which._asdict()))


def past(connection: Connection, club_id: str) -> list[view.PastImport]:
    """Those that added games, the latest first."""
    query = select(imports.c.id, imports.c.created_at, imports.c.added).filter_by(club_id=club_id)
    rows = connection.execute(query.where(imports.c.added > 0).order_by(imports.c.created_at.desc()))
    return [view.PastImport(*row) for row in rows]


def _reading(connection: Connection, which: Import) -> Reading | None:
    """None once it has been confirmed."""
    row = connection.execute(select(imports.c.sheets, imports.c.added).filter_by(**which._asdict())).first()
    if row is None:
        raise Refused("not_found", say("That file is no longer here. Bring it in again."))
    return READING.validate_json(row.sheets) if row.added is None else None


def _earlier_matches(connection: Connection, club_id: str) -> Matches:
    confirmed = select(imports.c.sheets).filter_by(club_id=club_id).where(imports.c.added > 0)
    matches: Matches = {}
    for stored in connection.scalars(confirmed.order_by(imports.c.created_at)):
        matches |= MATCHES.validate_json(stored)
    return matches
