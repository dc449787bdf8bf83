"""A club's old results on their way in, and the whole club on its way out. The work is done in processes."""

import asyncio
import logging
from functools import partial

from sqlalchemy import Connection

from ohhell.clubs.club import Club
from ohhell.clubs.ledger import StoredClub, answer
from ohhell.clubs.spreadsheets import importing
from ohhell.clubs.spreadsheets.export import ledger_as_workbook
from ohhell.clubs.spreadsheets.importing import Addition, Pending
from ohhell.clubs.spreadsheets.limits import MOST_SECONDS, too_much_to_read
from ohhell.clubs.spreadsheets.plan import ImportChoices
from ohhell.clubs.spreadsheets.view import PastImport
from ohhell.rooms.codes import new_key
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.storage import club_games, club_imports, clubs
from ohhell.storage.club_imports import Import
from ohhell.words import readers_language
from ohhell.workers import Crashed, Priority, Workers

from .club_changes import replace_unless_changed, until_current
from .clubs import Clubs
from .rooms import Rooms

log = logging.getLogger(__name__)

KEPT_DRAFTS = 10


class Imports:
    def __init__(self, rooms: Rooms, clubs: Clubs, workers: Workers) -> None:
        self._rooms, self._database, self._clubs, self._workers = rooms, rooms.database, clubs, workers

    async def read(self, person: PersonId, club_id: str, file: bytes) -> bytes:
        """For a keeper: the caller checks that before it takes in the file. Gives a `Draft` as JSON."""
        which = Import(club_id, new_key(self._rooms.rng))
        async with self._workers.turn(person, Priority.PROCESS):
            try:
                async with asyncio.timeout(MOST_SECONDS):
                    reading = await self._workers.run(Priority.PROCESS, importing.reading_of, file)
            except (Crashed, TimeoutError) as error:
                log.warning("A spreadsheet could not be read: %r", error)
                raise too_much_to_read() from None
            await self._database.write(_keep_draft, which, person, reading, self._rooms.clock())
        return await self.preview(person, which, ImportChoices())

    async def preview(self, person: PersonId, which: Import, choices: ImportChoices) -> bytes:
        """A `Draft` as JSON."""

        async def previewed() -> bytes:
            async with self._workers.turn(person, Priority.PROCESS):
                pending = await self._database.read(_pending, which, person)
                if pending is None:
                    raise Refused("not_now", say("This file’s games have been added already."))
                today = self._clubs.today()
                return await self._workers.run(Priority.PROCESS, importing.preview, pending, choices, today)

        await self._clubs.as_keeper(person, which.club_id)
        version = await self._database.read(clubs.version, which.club_id)
        key = "preview", which, version, choices.model_dump_json(), readers_language()
        return await self._workers.share(key, previewed)

    async def confirm(self, person: PersonId, which: Import, choices: ImportChoices) -> None:
        """A repeat changes nothing."""

        async def attempt() -> None:
            async with self._workers.turn(person, Priority.PROCESS):
                if pending := await self._database.read(_pending, which, person):
                    today = self._clubs.today()
                    new = await self._workers.run(
                        Priority.PROCESS, importing.addition, pending, choices, today
                    )
                    await self._database.write(_add, which, pending.stored.version, new)

        await self._clubs.as_keeper(person, which.club_id)
        key = "confirm", which, person, choices.model_dump_json()
        await self._workers.share(key, partial(until_current, attempt))

    async def undo(self, person: PersonId, which: Import) -> None:
        async def attempt() -> None:
            async with self._workers.turn(person, Priority.PROCESS):
                if left := await self._database.read(_left_by_undoing, which, person):
                    club = await self._workers.run(Priority.PROCESS, importing.undone, left, which.id)
                    await self._database.write(_take_out, which, left.version, club)

        await self._clubs.as_keeper(person, which.club_id)
        await until_current(attempt)

    async def past(self, person: PersonId, club_id: str) -> list[PastImport]:
        await self._clubs.as_keeper(person, club_id)
        return [PastImport(*row) for row in await self._database.read(club_imports.past, club_id)]

    async def export(self, person: PersonId, club_id: str) -> bytes:
        ledger = await self._clubs.ledgers.current(person, club_id)
        job = partial(answer, ledger.packed, ledger_as_workbook)
        key = "export", club_id, ledger.version, readers_language()
        return await self._workers.share(key, partial(self._workers.run_for, person, Priority.PROCESS, job))


def _keep_draft(connection: Connection, which: Import, by: PersonId, reading: str, now: float) -> None:
    clubs.lock(connection, which.club_id).check_keeper(by)
    club_imports.keep_latest_drafts(connection, which.club_id, KEPT_DRAFTS - 1)
    club_imports.add_draft(connection, which, reading, now)


def _pending(connection: Connection, which: Import, by: PersonId) -> Pending | None:
    """None once it has been confirmed."""
    # The club comes first, so that its version is no newer than anything else that is read here.
    stored = club_games.stored(connection, which.club_id)
    stored.club.check_keeper(by)
    found = club_imports.load(connection, which)
    if found is None:
        raise Refused("not_found", say("That file is no longer here. Bring it in again."))
    if found.added is not None:
        return None
    return Pending(which.id, found.text, stored, club_imports.past_matches(connection, which.club_id))


def _add(connection: Connection, which: Import, version: int, new: Addition) -> None:
    replace_unless_changed(connection, version, new.club)
    club_games.add_imported(connection, which.club_id, which.id, new.games)
    club_imports.mark_confirmed(connection, which, new.added, new.matches)


def _left_by_undoing(connection: Connection, which: Import, by: PersonId) -> StoredClub | None:
    """None if there is nothing to undo."""
    left = club_games.stored(connection, which.club_id, without_import=which.id)
    left.club.check_keeper(by)
    return left if club_imports.load(connection, which) else None


def _take_out(connection: Connection, which: Import, version: int, club: Club) -> None:
    replace_unless_changed(connection, version, club)
    club_games.remove_imported(connection, which.club_id, which.id)
    club_imports.remove(connection, which)
