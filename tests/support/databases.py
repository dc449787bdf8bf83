"""Databases for tests that are not about making one."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import event

from ohhell.storage.engine import open_engine

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
"""For a test whose every query some other test runs on PostgreSQL too."""

_compiled = {}


def sqlite_at(file):
    """Its address. If there is none, an empty one is copied there, which is far quicker than migrating."""
    if not file.exists():
        file.write_bytes(_migrated())
    return f"sqlite:///{file}"


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        open_engine(str(file := Path(folder, "games.db"))).dispose()
        return file.read_bytes()


def quick_engine(url):
    """It waits for no disk, and compiles only the statements that no earlier engine has."""
    engine = open_engine(url)
    # A compiled statement belongs to its dialect, so the two are shared together.
    engine.dialect, statements = _compiled.setdefault(engine.name, (engine.dialect, {}))
    engine.update_execution_options(compiled_cache=statements)
    if engine.name == "sqlite":
        engine.dispose()
        event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous = OFF"))
    return engine
