import gc
from contextlib import ExitStack, closing
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support.databases import sqlite_at  # noqa: E402
from tests.support.postgres import Postgres  # noqa: E402
from tests.support.server import SAME_CARDS, Patched, Server, patched  # noqa: E402
from tests.support.thrift import THRIFTY  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The tour is by far the longest test. If it began late, one core would wait for the other."""
    items.sort(key=lambda item: item.path.name != "test_tour.py")


def pytest_collection_finish():
    """Otherwise a twelfth of the tests' own CPU goes on collecting garbage, and finding none."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with no pauses, shared by tests that only open their own tables."""
    # Where it is about noon, so that the Daily Deal does not turn during a run.
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    folder, command = tmp_path_factory.mktemp("server"), patched(SAME_CARDS, THRIFTY)
    with closing(Server(folder, "--timezone", zone, command=command).start()) as shared:
        yield shared
        assert "Traceback" not in shared.log


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of a test's own. Unless told otherwise they share one SQLite file."""
    with ExitStack() as servers:

        def start(*options, command=None, database=None, **named):
            command = command or patched(SAME_CARDS, THRIFTY)
            if database is None and isinstance(command, Patched):  # Any other program makes its own.
                database = sqlite_at(tmp_path / "games.db")
            server = Server(tmp_path, *options, command=command, database=database, **named)
            return servers.enter_context(closing(server.start()))

        yield start


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres().start()) as instance:
        yield instance


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A database of each kind, with no games in it."""
    if request.param == "sqlite":
        return sqlite_at(tmp_path / "games.db")
    postgres = request.getfixturevalue("postgres")
    return postgres.new_database(postgres.migrated)
