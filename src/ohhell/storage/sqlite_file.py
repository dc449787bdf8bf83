"""A SQLite database as files on a disk: who may read them, who has them open, and whether they are whole."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from .errors import Unusable

PRIVATE = 0o600
HEADER_BYTES = 100
PARTS = ("-wal", "-shm", "-journal", "")
"""What SQLite adds to the name for each of a database's files. Its log must never meet another database."""

_ONLY_IN_A_CLUB = "club_games LEFT JOIN games USING (room_id, game) WHERE games.game IS NULL"

DAMAGED = "it is damaged, or is not a database. To go back to a backup, run `ohhell restore`"


def parts(file: Path) -> dict[str, Path]:
    return {ending: part for ending in PARTS if (part := Path(f"{file}{ending}")).exists()}


def make_private(file: Path) -> None:
    """It holds the cards of games in progress."""
    for part in parts(file).values():
        with suppress(OSError):  # Another user's file, or a disk that has no permissions.
            part.chmod(PRIVATE)


def move(file: Path, to: Path) -> None:
    for ending, part in parts(file).items():
        part.replace(f"{to}{ending}")


def copy(file: Path, to: Path) -> None:
    """Byte for byte, and safely on the disk."""
    for ending, part in parts(file).items():
        _sync(Path(shutil.copyfile(part, f"{to}{ending}")))


def replace(file: Path, sealed: Path) -> None:
    """In one step, once the old one's log has gone."""
    for ending, part in parts(file).items():
        if ending:
            part.unlink()
    sealed.replace(file)


def delete(file: Path) -> None:
    for part in parts(file).values():
        part.unlink(missing_ok=True)


def check(file: Path) -> None:
    """Reads every page, but does not hold indexes against their tables."""
    _expect(file, "PRAGMA quick_check(1)", "ok")


def seal(copy: Path) -> None:
    """Check a new copy thoroughly, and leave it as one private file that is safely on the disk."""
    _expect(copy, "PRAGMA integrity_check(1)", "ok")
    _expect(copy, "PRAGMA journal_mode = DELETE", "delete")
    make_private(copy)
    _sync(copy)


def _sync(file: Path) -> None:
    with file.open("r+b") as written:
        os.fsync(written.fileno())


def _expect(file: Path, pragma: str, answer: str) -> None:
    try:
        with closing(sqlite3.connect(file)) as connection:
            if connection.execute(pragma).fetchall() != [(answer,)]:
                raise Unusable(DAMAGED)
    except sqlite3.Error as error:
        raise Unusable(cause(error)) from error


def digest(copy: Path) -> bytes:
    """The same for two copies of the same rows. Their headers count how they came to be."""
    with copy.open("rb") as file:
        file.seek(HEADER_BYTES)
        return hashlib.file_digest(file, "sha256").digest()


def count_games(file: Path) -> int | None:
    """In any format, with those that only a club has. None if the file cannot be read."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
        has_clubs = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'club_games'").fetchone()
        sources = ["games", _ONLY_IN_A_CLUB] if has_clubs else ["games"]
        return sum(connection.execute(f"SELECT count(*) FROM {source}").fetchone()[0] for source in sources)
    return None


def forgotten(file: Path) -> set[str]:
    """The ids of those whom it knows to have been forgotten, if it can be read."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
        return {
            row[0] for row in connection.execute("SELECT id FROM former_people WHERE merged_into IS NULL")
        }
    return set()


def note_forgotten(copy: Path, people: set[str]) -> None:
    """In a copy of any format. A server erases them before it lets anyone in."""
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(
            "CREATE TABLE IF NOT EXISTS former_people (id TEXT NOT NULL PRIMARY KEY, merged_into TEXT)"
        )
        connection.executemany("REPLACE INTO former_people VALUES (?, NULL)", zip(people))


def mark_in_use(file: Path) -> sqlite3.Connection:
    """Holds a shared lock until it is closed. The database's own lock is lost if the file is deleted."""
    marker = sqlite3.connect(_marker(file))
    marker.executescript("BEGIN; SELECT * FROM sqlite_master")
    return marker


def in_use(file: Path) -> bool:
    return any(_is_locked(each) for each in (_marker(file), file) if each.exists())


def _marker(file: Path) -> Path:
    return beside(file, ".lock")


def _is_locked(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=0.5)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def beside(file: Path, ending: str) -> Path:
    """Where to keep something that belongs to this database: ohhell.db has ohhell-backups."""
    return file.with_name(file.name.removesuffix(".db") + ending)


def cause(error: sqlite3.Error) -> str:
    damaged = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
    return DAMAGED if damaged else str(error)
