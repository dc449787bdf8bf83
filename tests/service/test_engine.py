"""The app as a browser runs it, but on this Python."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from ohhell.engine import Engine
from ohhell.storage.errors import Unusable
from ohhell.storage.migrate import FORMAT, FORMAT_TABLE
from tests.formats.test_formats import fill, format_of

pytestmark = pytest.mark.anyio


@pytest.fixture
async def engine(tmp_path):
    engine = Engine(str(tmp_path / "games.db"))
    yield engine
    await engine.stop()


async def ask(engine, path, body=None):
    method, sent = ("GET", "") if body is None else ("POST", json.dumps(body))
    headers = [("content-type", "application/json")]
    reply = await engine.request(method, f"https://cards.test/api/{path}", headers, sent.encode())
    assert reply.status == 200, reply
    return json.loads(reply.body)


async def test_a_game_is_there_after_a_restart_and_gone_once_its_player_is_forgotten(engine):
    await engine.start()
    table = await ask(engine, "tables", {"name": "Sam"})
    await engine.stop()
    await engine.start()

    socket, heard = engine.new_socket(), asyncio.Queue()
    address = f"wss://cards.test/api/tables/{table['id']}/live"
    serving = asyncio.create_task(engine.serve(socket, address, heard.put_nowait))
    assert json.loads(await heard.get())["hand"] == table["hand"]
    socket.close()
    await serving

    await ask(engine, "me/forget", {})
    assert await engine.serve(engine.new_socket(), address, heard.put_nowait) == 4404
    assert ((await ask(engine, "me"))["name"], (await ask(engine, "games"))["games"]) == (None, [])


async def test_an_older_database_is_migrated_and_a_newer_one_left_alone(engine, tmp_path):
    url = f"sqlite:///{tmp_path / 'games.db'}"
    fill(url, 4, tmp_path)
    await engine.start()
    await engine.stop()
    assert format_of(url) == FORMAT

    with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute(f"UPDATE {FORMAT_TABLE} SET version_num = {FORMAT + 1}")
    # The worker knows it by these words.
    with pytest.raises(Unusable, match="a newer release"):
        await engine.start()
