"""A club's old results on their way in, and the whole club on its way out."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from ohhell.clubs.imports import importing
from ohhell.clubs.imports.importing import RECEIPT, Changes, Pending
from ohhell.clubs.imports.view import PastImport
from ohhell.clubs.ledger import StoredClub, answer
from ohhell.clubs.spreadsheets.choices import ImportChoices
from ohhell.clubs.spreadsheets.export import ledger_as_workbook
from ohhell.clubs.spreadsheets.limits import MOST_SECONDS, is_workbook, too_much_to_read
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

T = TypeVar("T")

KEPT_DRAFTS = 10
SMALL = 200_000
"""Characters of cells and games. Fewer are dealt with sooner than a process can start."""


class Imports:
    def __init__(self, rooms: Rooms, clubs: Clubs, workers: Workers) -> None:
        self._rooms, self._database, self._clubs, self._workers = rooms, rooms.database, clubs, workers

    async def read(self, person: PersonId, club_id: str, file: bytes) -> bytes:
        """For a keeper: the caller checks that before it takes in the file. Gives a `Draft` as JSON."""
        which = Import(club_id, new_key(self._rooms.rng))
        priority = Priority.PROCESS if is_workbook(file) else _priority(len(file))
        async with self._workers.turn(person, priority):
            cells = await self._read_in_time(priority, partial(importing.cells_of, file))
            await self._database.write(_keep_draft, which, person, cells, self._rooms.clock())
        try:
            return await self.preview(person, which, ImportChoices())
        except Refused:
            await self._database.write(club_imports.remove, which)
            raise

    async def preview(self, person: PersonId, which: Import, choices: ImportChoices) -> bytes:
        """A `Draft` as JSON."""

        async def previewed() -> bytes:
            async with self._turn(person, which) as priority:
                pending = await self._database.read(_pending, which, person)
                if pending is None:
                    raise Refused("not_now", say("This file’s games have been added already."))
                job = partial(importing.preview, pending, choices, self._clubs.today())
                return await self._read_in_time(priority, job)

        await self._clubs.as_keeper(person, which.club_id)
        version = await self._database.read(clubs.version, which.club_id)
        key = "preview", which, version, choices.model_dump_json(), readers_language()
        return await self._workers.share(key, previewed)

    async def confirm(self, person: PersonId, which: Import, choices: ImportChoices) -> None:
        """A repeat changes nothing."""

        async def attempt() -> None:
            async with self._turn(person, which) as priority:
                if pending := await self._database.read(_pending, which, person):
                    today = self._clubs.today()
                    new = await self._workers.run(priority, importing.confirmed, pending, choices, today)
                    await self._database.write(_add, which, pending.stored.version, new)

        await self._clubs.as_keeper(person, which.club_id)
        key = "confirm", which, person, choices.model_dump_json()
        await self._workers.share(key, partial(until_current, attempt))

    async def undo(self, person: PersonId, which: Import) -> None:
        async def attempt() -> None:
            async with self._turn(person, which) as priority:
                left, receipt = await self._database.read(_left_by_undoing, which, person)
                if receipt:
                    old = await self._workers.run(priority, importing.undone, left, which.id, receipt)
                    await self._database.write(_take_out, which, left.version, old)

        await self._clubs.as_keeper(person, which.club_id)
        await until_current(attempt)

    async def past(self, person: PersonId, club_id: str) -> list[PastImport]:
        """The latest first."""
        await self._clubs.as_keeper(person, club_id)
        return await self._database.read(_past, club_id)

    @asynccontextmanager
    async def _turn(self, person: PersonId, which: Import) -> AsyncIterator[Priority]:
        cells = await self._database.read(club_imports.size, which)
        games = await self._database.read(club_games.size, which.club_id)
        priority = _priority(cells + games)
        async with self._workers.turn(person, priority):
            yield priority

    async def _read_in_time(self, priority: Priority, job: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(MOST_SECONDS):
                return await self._workers.run(priority, job)
        except (Crashed, TimeoutError) as error:
            log.warning("A spreadsheet could not be read: %r", error)
            raise too_much_to_read() from None

    async def export(self, person: PersonId, club_id: str) -> bytes:
        ledger = await self._clubs.ledgers.current(person, club_id)
        job = partial(answer, ledger.packed, ledger_as_workbook)
        key = "export", club_id, ledger.version, readers_language()
        return await self._workers.share(key, partial(self._workers.run_for, person, Priority.PROCESS, job))


def _priority(size: int) -> Priority:
    """Never that of a hint, which is for a table."""
    return Priority.BULK if size < SMALL else Priority.PROCESS


def _keep_draft(connection: Connection, which: Import, by: PersonId, cells: str, now: float) -> None:
    clubs.lock(connection, which.club_id).check_keeper(by)
    club_imports.keep_latest_drafts(connection, which.club_id, KEPT_DRAFTS - 1)
    club_imports.add_draft(connection, which, cells, now)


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
    receipts = [row.sheets for row in club_imports.confirmed(connection, which.club_id)]
    return Pending(which.id, found.text, stored, club_games.imported(connection, which.club_id), receipts)


def _past(connection: Connection, club_id: str) -> list[PastImport]:
    rows = [
        (row, RECEIPT.validate_json(row.sheets).changed)
        for row in club_imports.confirmed(connection, club_id)
    ]
    return [
        PastImport(row.id, row.created_at, row.added - changed, changed) for row, changed in reversed(rows)
    ]


def _add(connection: Connection, which: Import, version: int, new: Changes) -> None:
    replace_unless_changed(connection, version, new.club)
    club_games.put_imported(connection, which.club_id, which.id, new.games)
    club_imports.mark_confirmed(connection, which, new.touched, new.receipt)


def _left_by_undoing(connection: Connection, which: Import, by: PersonId) -> tuple[StoredClub, str | None]:
    """With the import's receipt, unless there is nothing to undo."""
    left = club_games.stored(connection, which.club_id, without_import=which.id)
    left.club.check_keeper(by)
    found = club_imports.load(connection, which)
    return left, found.text if found and found.added is not None else None


def _take_out(connection: Connection, which: Import, version: int, old: Changes) -> None:
    replace_unless_changed(connection, version, old.club)
    club_games.remove_imported(connection, which.club_id, which.id)
    club_games.put_imported(connection, which.club_id, which.id, old.games)
    club_imports.remove(connection, which)
