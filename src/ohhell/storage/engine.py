"""Connecting, and the few things that SQLite and PostgreSQL do differently."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from .errors import Unusable
from .migrate import FORMAT, migrate, stored_format

READERS = 4


def open_engine(address: str, create: bool = True, up_to: int = FORMAT) -> Engine:
    """Connect to a database, and migrate it if its format is older than `up_to`."""
    try:
        engine = _engine(make_url(address), create)
        with engine.connect() as connection:
            if not stored_format(connection) and not create:
                raise Unusable(f"{engine.url.database} holds no Oh Hell games")
            if engine.name == "sqlite":
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        with engine.begin() as connection:
            migrate(connection, up_to)
    except (ArgumentError, ValueError) as error:
        raise Unusable(
            "the address should look like sqlite:///games.db or postgresql://user@host/name"
        ) from error
    except OSError as error:
        raise Unusable(f"{error.strerror}: {error.filename}") from error
    except DBAPIError as error:
        raise Unusable(cause(error)) from error
    return engine


def _engine(url: URL, create: bool) -> Engine:
    options: dict[str, Any]
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise Unusable("SQLite needs a file, as in sqlite:///games.db")
        file = Path(str(url.database)).expanduser()
        if not create and not file.exists():
            raise Unusable(f"there is none at {file}. If the server has --database, give the same here")
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = url.set(database=str(file))
        options, setting = {"timeout": 10, "isolation_level": "IMMEDIATE"}, "PRAGMA synchronous=FULL"
    elif url.get_backend_name() in ("postgresql", "postgres"):
        url = url.set(drivername="postgresql+psycopg")
        # A node that freezes in mid-transaction must not hold its rows for long.
        options, setting = {"connect_timeout": 5}, "SET idle_in_transaction_session_timeout = '4s'"
    else:
        raise Unusable("only SQLite and PostgreSQL are supported")
    # Parameters hold hidden cards, so errors must not quote them.
    engine = create_engine(url, connect_args=options, hide_parameters=True, pool_size=READERS + 1)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(setting)
        connection.commit()

    return engine


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be given an ON CONFLICT clause."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)


def cause(error: DBAPIError) -> str:
    """The driver's first line. Later lines can quote a row."""
    return str(error.orig).strip().partition("\n")[0]
