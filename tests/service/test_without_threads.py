"""A node that is told to use no threads, as in a browser, starts none."""

import asyncio
import subprocess
import threading
from datetime import UTC

import httpx
import pytest

from ohhell.service.node import Node
from ohhell.web.app import create_app
from ohhell.web.site import Site
from tests.support.databases import quick_engine, sqlite_at
from tests.support.player import ok

pytestmark = pytest.mark.anyio


@pytest.fixture
async def browser(tmp_path, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    monkeypatch.delattr(subprocess, "Popen")
    node = Node(quick_engine(sqlite_at(tmp_path / "games.db")), 0, UTC, threads=False)
    transport = httpx.ASGITransport(create_app(node, Site()))
    async with node.running(), httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        yield client


async def when_ready(browser, path):
    while (answer := ok(await browser.get(path)))["status"] != "ready":
        await asyncio.sleep(0)
    return answer


async def test_a_game_against_sharp_is_played_with_hints_and_reviewed(browser, caplog):
    view = ok(await browser.post("/api/tables", json={"level": "sharp", "rules": {"schedule": "3"}}))
    table = f"/api/tables/{view['id']}"
    while (view := ok(await browser.get(table)))["phase"] != "over":
        if len(view["legal"]) > 1:
            ok(await browser.get(f"{table}/hint", params={"turn": view["turn"]}))
        if view["legal"]:
            await browser.post(f"{table}/moves", json={"turn": view["turn"], "move": view["legal"][0]})

    assert 0 <= (await when_ready(browser, f"{table}/games/1/hands/1/review"))["review"]["accuracy"] <= 100
    assert len((await when_ready(browser, f"{table}/games/1/report"))["hands"]) == 1
    assert (await browser.get(f"{table}/games/1/sheet.xlsx")).content.startswith(b"PK")
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_no_other_page_needs_a_thread(browser):
    club = ok(await browser.post("/api/clubs", json={"name": "Sundays"}))
    paths = "health", "rules/lengths", "rules/link?query=", "guides/hook", "qr.svg?path=/", "practice/fresh"
    for path in *paths, f"clubs/{club['id']}/export.xlsx":
        assert (await browser.get(f"/api/{path}")).status_code == 200, path
    ok(await browser.post("/api/rules/preview", json={"seats": 4}))
    ok(await browser.post(f"/api/clubs/{club['id']}/imports", content="Date,Ann,Bo\n2024-03-14,50,40\n"))
