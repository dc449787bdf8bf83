"""Connecting, and the few things that SQLite and PostgreSQL do differently."""

import logging
import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, StaticPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from ohhell.workers import READERS

from . import sqlite_file
from .backups import Backups
from .errors import Unusable
from .migrate import FORMAT, migrate, stored_format

log = logging.getLogger(__name__)

FILE_NAME = "ohhell.db"
OLDEST_SQLITE = (3, 31)
SETTINGS = {
    "sqlite": [
        "PRAGMA synchronous = FULL",
        "PRAGMA fullfsync = ON",  # On macOS a plain fsync leaves a commit in the drive's cache.
        "PRAGMA secure_delete = ON",  # A forgotten name must not stay in a free page.
        "PRAGMA wal_autocheckpoint = 250",  # pages, so that the log stays near 1 MB
    ],
    "postgresql": [
        # A node that freezes in mid-transaction must not hold its rows for long.
        "SET idle_in_transaction_session_timeout = '4s'",
        "SET lock_timeout = '5s'",
    ],
}
ALONE = "PRAGMA locking_mode = EXCLUSIVE", "PRAGMA journal_mode = WAL"
# A connection that is silently dropped fails within about ten seconds. The address can say otherwise.
TIMEOUTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "8000",
    "keepalives_idle": "4",
    "keepalives_interval": "2",
    "keepalives_count": "2",
}


def open_engine(address: str, create: bool = True, up_to: int = FORMAT) -> Engine:
    """Connect to a database, and migrate it if its format is older than `up_to`."""
    url = read_address(address)
    file = file_of(url)
    if file:
        _find_or_create(file, create)
    engine = _engine(url)
    try:
        with engine.connect() as connection:
            found = stored_format(connection)
            if not found and not create:
                raise Unusable(f"{url.database} holds no Oh Hell games")
            if file:
                sqlite_file.make_private(file)
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if 0 < found < up_to:
            _before_upgrading(file)
        if found < up_to:
            with engine.begin() as connection:
                migrate(connection, up_to)
    except DBAPIError as error:
        raise Unusable(cause(error)) from error
    return engine


def open_alone(file: Path) -> Engine:
    """For a browser, whose files have no locks or shared memory. All queries take turns on one connection."""
    engine = _engine(URL.create("sqlite", database=str(file)), alone=True)
    try:
        with engine.begin() as connection:
            if stored_format(connection) < FORMAT:
                migrate(connection, FORMAT)
    except DBAPIError as error:
        raise Unusable(cause(error)) from error
    return engine


def read_address(address: str) -> URL:
    """An address as a host types it. A path is a SQLite file, or a folder that holds one."""
    try:
        is_url = re.match(r"\w+://|(sqlite|postgres(ql)?)(\+\w+)?:", address)
        url = make_url(address) if is_url else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError) as error:
        raise Unusable("give a file, such as games.db, or postgresql://user@host/name") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query={**TIMEOUTS, **url.query})
    if url.get_backend_name() != "sqlite":
        raise Unusable("only SQLite and PostgreSQL are supported")
    if not url.database or url.database == ":memory:":
        raise Unusable("SQLite needs a file, such as games.db")
    path = Path(url.database).expanduser().resolve()
    is_folder = url.database.endswith(("/", "\\")) or path.is_dir()
    return url.set(database=str(path / FILE_NAME if is_folder else path))


def file_of(url: URL) -> Path | None:
    """The database's file, or None for PostgreSQL."""
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def _find_or_create(file: Path, create: bool) -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise Unusable(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the game needs {oldest}. "
            "Install it with a newer Python, as in: uv tool install --managed-python ."
        )
    if file.exists():
        sqlite_file.check(file)  # Games played on top of damage would be lost when a backup is restored.
    elif create:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(sqlite_file.PRIVATE)
    else:
        raise Unusable(f"there is none at {file}. If the server has --database, give the same here")


def _engine(url: URL, alone: bool = False) -> Engine:
    options = {"timeout": 10, "isolation_level": "IMMEDIATE"} if file_of(url) else {}
    pool = {"poolclass": StaticPool} if alone else {"pool_size": READERS + 1}
    # Parameters hold hidden cards, so errors must not quote them.
    engine = create_engine(url, connect_args=options, hide_parameters=True, **pool)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for setting in [*(ALONE if alone else []), *SETTINGS[engine.name]]:
            connection.execute(setting)
        connection.commit()

    return engine


def _before_upgrading(file: Path | None) -> None:
    log.info("Upgrading the database for this release. A large one takes a while.")
    if file:
        try:
            with closing(sqlite3.connect(file)) as connection:
                backup = Backups(file).take(connection, "upgrade")
        except Unusable as error:
            raise Unusable(f"it must be backed up before it is upgraded, but {error}") from error
        log.info("It is backed up as it was in %s", backup.file)


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be given an ON CONFLICT clause."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)


def insert_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """False, with nothing changed, if a unique value is taken."""
    adding = upsert(connection, table).on_conflict_do_nothing()
    # Without this, PostgreSQL's driver gives -1 for every INSERT.
    return connection.execute(adding.execution_options(preserve_rowcount=True), row).rowcount > 0


def cause(error: DBAPIError) -> str:
    """The driver's first line. Later lines can quote a row."""
    if isinstance(error.orig, sqlite3.Error):
        return sqlite_file.cause(error.orig)
    return str(error.orig).strip().partition("\n")[0]
