"""The backups that a SQLite database has without anyone asking, in a private folder beside it."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import dropwhile
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from . import sqlite_file
from .drafts import draft_in
from .errors import Unusable

Kind = Literal["daily", "upgrade", "replaced"]

KEPT = 7
"""Of each kind, so that a week of play does not push out the one from before an upgrade."""
LIFE = timedelta(days=30)
"""How long a backup stays once there is a newer daily one, and so how long a forgotten name can."""

# The serial number orders them, as a clock can be wrong.
NAME = re.compile(rf"(\d+)-({'|'.join(get_args(Kind))})-(\d{{4}}-\d\d-\d\d-\d{{4}})\.db")
STAMP = "%Y-%m-%d-%H%M"


class Backup(NamedTuple):
    serial: int
    kind: str
    made: datetime
    file: Path


class Backups:
    def __init__(self, database: Path, clock: Callable[[], datetime] = datetime.now) -> None:
        self.database = database
        self.folder = sqlite_file.beside(database, "-backups")
        self._clock = clock
        self._own_daily: Backup | None = None

    def newest_first(self, kind: Kind | None = None) -> list[Backup]:
        found = [
            Backup(int(name[1]), name[2], datetime.strptime(name[3], STAMP), file)
            for file in self.folder.glob("*.db")
            if (name := NAME.fullmatch(file.name)) and kind in (None, name[2])
        ]
        return sorted(found, reverse=True)

    def take(self, connection: sqlite3.Connection, kind: Kind) -> Backup:
        """Back up one moment, holding nobody up. If the latest of this kind is the same, that will do."""
        with self.draft() as draft:
            (pages,) = connection.execute("PRAGMA page_count").fetchone()
            (page_size,) = connection.execute("PRAGMA page_size").fetchone()
            if shutil.disk_usage(self.folder).free < 2 * pages * page_size:
                raise Unusable("the disk has too little room for a backup")
            draft.touch(sqlite_file.PRIVATE)  # A kill may leave it behind until the next backup.
            connection.execute("VACUUM INTO ?", [str(draft)])
            sqlite_file.seal(draft)
            for latest in self.newest_first(kind)[:1]:
                if sqlite_file.digest(draft) == sqlite_file.digest(latest.file):
                    return latest
            return self._add(draft, kind)

    def keep_daily(self, connection: sqlite3.Connection) -> None:
        """Bring today's backup up to date, and clear away old ones.

        Only one that this server made is replaced. One from before it started may be the last good copy.
        """
        earlier, known = self._own_daily, self.newest_first()
        latest = self.take(connection, "daily")
        if latest not in known:
            self._own_daily = latest
            if earlier and earlier.made.date() == latest.made.date():
                sqlite_file.delete(earlier.file)
        self._clear_away()

    def put_in_place(self, draft: Path) -> Backup | None:
        """Make a sealed draft the database. Returns what was there, which is kept even if it is damaged.

        That is copied and not moved, so that a kill at any moment leaves one database or the other.
        """
        replaced = None
        if self.database.exists():
            with self.draft() as copy:
                sqlite_file.copy(self.database, copy)
                replaced = self._add(copy, "replaced")
        # Whoever was forgotten stays so. Later backups know of them too, should the database be damaged.
        knowing = [self.database] if replaced else []
        knowing += (backup.file for backup in self.newest_first() if backup != replaced)
        if forgotten := set().union(*map(sqlite_file.forgotten, knowing)):
            sqlite_file.note_forgotten(draft, forgotten)
        sqlite_file.replace(self.database, draft)
        return replaced

    @contextmanager
    def draft(self) -> Iterator[Path]:
        try:
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(mode=0o700, exist_ok=True)
            with draft_in(self.folder, "draft-") as draft:
                yield draft
        except OSError as error:
            raise Unusable(f"{error.strerror}: {error.filename or self.folder}") from error
        except sqlite3.Error as error:
            raise Unusable(sqlite_file.cause(error)) from error

    def _add(self, file: Path, kind: Kind) -> Backup:
        serial = max((backup.serial for backup in self.newest_first()), default=0) + 1
        made = self._clock().replace(second=0, microsecond=0)
        backup = Backup(serial, kind, made, self.folder / f"{serial:04}-{kind}-{made:{STAMP}}.db")
        sqlite_file.make_private(file)
        sqlite_file.move(file, backup.file)
        return backup

    def _clear_away(self) -> None:
        now = self._clock()
        old = [backup for backup in self.newest_first() if now - backup.made >= LIFE]
        # The newest old daily stays, as the one after it is not yet old.
        outlived = list(dropwhile(lambda backup: backup.kind != "daily", old))[1:]
        surplus = [backup for kind in get_args(Kind) for backup in _surplus(self.newest_first(kind))]
        for backup in outlived + surplus:
            sqlite_file.delete(backup.file)


def _surplus(newest_first: list[Backup]) -> list[Backup]:
    """Earlier days keep their last backup, however many restarts there have been today."""
    last_of_day = {backup.made.date(): backup for backup in reversed(newest_first)}
    of_recent_days = sorted(last_of_day.values())[-KEPT:]
    return [backup for backup in newest_first[KEPT:] if backup not in of_recent_days]
