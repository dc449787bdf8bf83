"""What any release stored still opens.

Each format has a dump of a database in use, and what its server answered then. Never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ohhell.storage.copying import copy_everything
from ohhell.storage.engine import open_engine
from ohhell.storage.migrate import FORMAT, stored_format
from tests.support.command import ohhell
from tests.support.player import ok

HERE = Path(__file__).parent
TOKENS = "a" * 40, "b" * 40


def fill(database_url, number, folder):
    """Makes the database as the release that wrote this format would have left it."""
    with closing(sqlite3.connect(folder / "dump.db")) as dump:
        dump.executescript((HERE / f"format_{number}.sql").read_text(encoding="utf-8"))
    source, target = (open_engine(url, up_to=number) for url in (f"sqlite:///{folder}/dump.db", database_url))
    copy_everything(source, target)
    source.dispose()
    target.dispose()


def format_of(database_url):
    engine = open_engine(database_url, up_to=0)
    with engine.connect() as connection:
        number = stored_format(connection)
    engine.dispose()
    return number


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_stored_database_opens_whole_and_plays_on(number, database_url, start_server, tmp_path):
    fill(database_url, number, tmp_path)
    then = json.loads((HERE / f"format_{number}.json").read_text(encoding="utf-8"))
    server = start_server(database=database_url)
    zoe, sam = (server.player(cookies={"ohhell": token}) for token in TOKENS)

    for path, fields in then["answers"].items():
        now = ok(zoe.get(path))
        assert {name: now[name] for name in fields} == fields, path
    assert [saved["rules"]["trump"] for saved in ok(zoe.get("/api/rules/saved"))] == ["SHDCN"]

    zoe.table = sam.table = then["unfinished"]
    with zoe.socket():
        assert zoe.play_until("over", others=[sam])["winners"]


def test_a_backup_changes_no_format_and_is_migrated_when_it_is_restored(database_url, tmp_path):
    fill(database_url, 1, tmp_path)
    backup, restored = tmp_path / "backup.db", f"sqlite:///{tmp_path}/restored.db"
    assert "Saved 4 games" in ohhell("backup", backup, "--database", database_url).stdout
    assert "Restored 4 games" in ohhell("restore", backup, "--database", restored).stdout
    assert list(map(format_of, (database_url, f"sqlite:///{backup}", restored))) == [1, 1, FORMAT]
