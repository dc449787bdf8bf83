"""What any release stored still opens.

Each format has a dump of a database in use, and what its server answered then. Never edit them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ohhell.storage.migrate import FORMAT
from tests.support.player import ok

HERE = Path(__file__).parent
TOKENS = "a" * 40, "b" * 40


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_stored_database_opens_whole_and_its_game_can_be_finished(number, start_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        database.executescript((HERE / f"format_{number}.sql").read_text(encoding="utf-8"))
    then = json.loads((HERE / f"format_{number}.json").read_text(encoding="utf-8"))
    server = start_server()
    zoe, sam = (server.player(cookies={"ohhell": token}) for token in TOKENS)

    for path, fields in then["answers"].items():
        now = ok(zoe.get(path))
        assert {name: now[name] for name in fields} == fields, path
    assert [saved["rules"]["trump"] for saved in ok(zoe.get("/api/rules/saved"))] == ["SHDCN"]

    zoe.table = sam.table = then["unfinished"]
    with zoe.socket():
        assert zoe.play_until("over", others=[sam])["winners"]
