"""What a SQLite database needs while a server runs: backups, and a log that is emptied."""

import logging
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock

from . import sqlite_file
from .backups import Backups
from .errors import Unusable

log = logging.getLogger(__name__)

CHECKPOINT_SECONDS = 30
BACKUP_SECONDS = 3600
LONGEST_WAIT = 0.02
"""Moves queue behind a checkpoint that is waiting for a reader, so it soon gives up until next time."""


class Maintenance:
    """Backs up at the start, every hour and at the end."""

    def __init__(self, file: Path) -> None:
        self._backups, self._backup_due = Backups(file), time.monotonic()
        self._in_use = sqlite_file.mark_in_use(file)
        # Kept open, so that the games are still backed up if the file is deleted.
        self._connection = sqlite3.connect(file, timeout=LONGEST_WAIT, check_same_thread=False)
        self._busy = Lock()

    def run(self) -> None:
        """To be called every `CHECKPOINT_SECONDS`, on any thread."""
        with self._busy:
            # SQLite only ever writes over its log, which leaves forgotten names in the far end.
            with suppress(sqlite3.Error):
                self._connection.executescript("PRAGMA fullfsync = ON; PRAGMA wal_checkpoint(TRUNCATE)")
            if time.monotonic() >= self._backup_due:
                self._back_up()

    def close(self) -> None:
        with self._busy, closing(self._in_use), closing(self._connection):
            self._back_up()

    def _back_up(self) -> None:
        try:
            self._backups.keep_daily(self._connection)
        except (Unusable, OSError) as error:
            log.error("The database was not backed up: %s.", error)
        self._backup_due = time.monotonic() + BACKUP_SECONDS
