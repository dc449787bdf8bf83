"""A club's slow work: where it runs, who shares it, and when it stops."""

import asyncio
import json
import os
import pickle
import threading
import time
from datetime import date
from functools import partial

import psutil
import pytest
from fastapi import Request

from ohhell.clubs import ledger
from ohhell.clubs.commands import AddName, RemovePlayer
from ohhell.clubs.corrections import Correction, Total
from ohhell.clubs.games import ClubGame, Score
from ohhell.clubs.identity import admitting
from ohhell.clubs.imports import importing
from ohhell.clubs.spreadsheets.choices import ImportChoices
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.service import club_changes, clubs, health, imports, ledgers
from ohhell.storage import club_games, club_imports
from ohhell.storage.club_imports import Import
from ohhell.storage.errors import Unavailable
from ohhell.web.app import create_app
from ohhell.web.site import Site
from ohhell.web.slow_route import CLIENT_GONE, unless_gone
from ohhell.words import readers_language, reading_in
from ohhell.workers import READERS, Crashed, Priority, Workers
from tests.spreadsheets.saving import workbook
from tests.support.databases import only_sqlite
from tests.support.playing import club_page, new_table

pytestmark = pytest.mark.anyio

AS_READ = ImportChoices()
RESULTS = b"Date,Ann,Bo\n2024-03-17,1,2\n2024-03-24,4,3"


@pytest.fixture
async def club(node):
    return await node.clubs.found(Person("sam", "Sam"), "Sundays", None, None)


@pytest.fixture
def jobs(node, monkeypatch):
    """The work that is meant for a process, which is done here as that is quicker."""
    done, run = [], node.workers.run

    async def noted(priority, work, *args):
        if priority is not Priority.PROCESS:
            return await run(priority, work, *args)
        done.append(job := getattr(work, "func", work))
        await asyncio.sleep(0.2 if job in (importing.preview, ledger.work_out) else 0)
        return work(*args)

    monkeypatch.setattr(node.workers, "run", noted)
    return done


@pytest.fixture
def workers():
    yield (workers := Workers())
    workers.close()


async def upload(node, club, file=RESULTS):
    return Import(club, json.loads(await node.imports.read("sam", club, file))["id"])


async def bring_in(node, club, file=RESULTS, choices=AS_READ):
    await node.imports.confirm("sam", which := await upload(node, club, file), choices)
    return which


@only_sqlite
async def test_a_spelling_that_was_mended_is_forgotten_with_its_owner(node, club):
    await bring_in(node, club, RESULTS.replace(b"Ann", b"Anne"))
    mend, ann = await bring_in(node, club), (await node.people.enrol("phone")).id
    await node.database.write(club_changes.change, club, lambda club: admitting(club, ann, "Ann"))
    await node.people.forget(ann)
    assert "Ann" not in (await node.database.read(club_imports.load, mend)).text
    await node.imports.undo("sam", mend)
    page = await club_page(node, "sam", club)
    assert (page.games, [row.name for row in page.roster]) == (2, ["A former player", "Bo", "Sam"])


def crowd(players):
    names, scores = (",".join(f"{form}{n}" for n in range(players)) for form in ("P", ""))
    return f"Date,{names}\n2024-03-17,{scores}".encode()


@only_sqlite
async def test_a_file_adds_no_game_of_more_than_twenty_until_some_are_left_out(node, club, jobs):
    draft = json.loads(await node.imports.read("sam", club, crowd(21)))
    assert draft["games"] == []
    assert [each["message"] for each in draft["problems"]] == ["Row 2: A game can have at most 20 players."]
    await node.imports.confirm("sam", Import(club, draft["id"]), ImportChoices(names={"P0": None}))
    assert len((await club_page(node, "sam", club)).standings) == 20


@only_sqlite
async def test_a_correction_cannot_bring_a_game_past_twenty(node, club, jobs):
    await bring_in(node, club, crowd(20))
    totals = [Total(player=number, total=number) for number in range(1, 22)]
    with pytest.raises(Refused, match="at most"):
        await node.clubs.correct("sam", club, 1, Correction(totals=totals))
    await node.clubs.correct("sam", club, 1, Correction(totals=totals[:20]))


async def test_a_larger_game_that_is_already_stored_counts_and_can_be_moved_to_another_day(node, club, jobs):
    await bring_in(node, club, crowd(20))
    [game] = pickle.loads((await node.clubs.ledgers.current("sam", club)).packed).games
    larger = game.given._replace(scores=(*game.given.scores, Score(1, -5, 21)))
    await node.database.write(club_games.rewrite, club, ClubGame(1, "import", larger))
    totals = [Total(player=score.player, total=score.total) for score in larger.scores]
    await node.clubs.correct("sam", club, 1, Correction(day=date(2023, 1, 1), totals=totals))
    page = await club_page(node, "sam", club)
    assert ([year.year for year in page.years], len(page.standings)) == ([2023], 21)
    assert {(row.played, row.rating) for row in page.standings} == {(1, 1500)}


@only_sqlite
async def test_previews_and_ledgers_are_worked_out_once_for_all_who_wait(node, club, jobs, monkeypatch):
    monkeypatch.setattr(ledgers, "SMALL", 0)
    monkeypatch.setattr(imports, "SMALL", 0)
    which = await upload(node, club)
    jobs.clear()
    await asyncio.gather(*(node.imports.preview("sam", which, AS_READ) for _ in range(5)))
    await asyncio.gather(*(club_page(node, "sam", club) for _ in range(5)))
    await club_page(node, "sam", club)
    assert jobs == [importing.preview, ledger.work_out]


@only_sqlite
async def test_only_a_workbook_or_a_large_file_needs_a_process(node, club, jobs, monkeypatch):
    await node.imports.undo("sam", await bring_in(node, club))
    assert jobs == []
    await upload(node, club, workbook(Games=[["Ann", "Bo"], [1, 2]]))
    assert jobs == [importing.cells_of]
    monkeypatch.setattr(imports, "SMALL", len(RESULTS))
    await node.imports.undo("sam", await bring_in(node, club))
    assert jobs[1:] == [importing.cells_of, importing.preview, importing.confirmed, importing.undone]


@only_sqlite
async def test_a_stranger_starts_no_work(node, club, jobs, monkeypatch):
    monkeypatch.setattr(ledgers, "SMALL", 0)
    for ask in node.clubs.page, node.imports.export:
        with pytest.raises(Refused):
            await ask("stranger", club)
    assert jobs == []


async def test_a_page_is_never_older_than_its_request(node, club, jobs, monkeypatch):
    monkeypatch.setattr(ledgers, "SMALL", 0)
    early = asyncio.create_task(club_page(node, "sam", club))
    while not jobs:
        await asyncio.sleep(0.001)
    await node.database.write(club_changes.change, club, lambda club: club.adding("Jo")[0])
    assert [row.name for row in (await club_page(node, "sam", club)).roster] == ["Jo", "Sam"]
    await early


async def test_changes_that_overtake_one_another_are_all_kept(node, club, jobs):
    one = await upload(node, club)
    other = await upload(node, club, b"Date,Bo,Cy\n2024-04-07,1,2")
    await asyncio.gather(
        *(node.imports.confirm("sam", which, AS_READ) for which in (one, other, one)),
        *(node.clubs.command("sam", club, AddName(name=name)) for name in ("Di", "Ed")),
    )
    page = await club_page(node, "sam", club)
    assert [row.name for row in page.roster] == ["Ann", "Bo", "Cy", "Di", "Ed", "Sam"]
    assert page.games == 3


async def test_a_name_is_kept_for_games_that_came_while_its_removal_was_worked_out(
    node, club, jobs, monkeypatch
):
    await node.clubs.command("sam", club, AddName(name="Ann"))
    ask = node.clubs.ledgers.ask

    async def overtaken(*args):
        monkeypatch.setattr(node.clubs.ledgers, "ask", ask)
        await bring_in(node, club)
        return await ask(*args)

    monkeypatch.setattr(node.clubs.ledgers, "ask", overtaken)
    await node.clubs.command("sam", club, RemovePlayer(player=2))
    page = await club_page(node, "sam", club)
    assert (page.games, [row.name for row in page.roster if row.removed]) == (2, ["Ann"])


@only_sqlite
async def test_a_confirm_that_is_refused_never_reaches_the_writer(node, club, jobs, monkeypatch):
    which = await upload(node, club)
    before = await node.clubs.ledgers.current("sam", club)
    monkeypatch.setattr(importing, "MOST_GAMES", 1)
    with monkeypatch.context() as patch:
        patch.setattr(node.database, "write", None)
        with pytest.raises(Refused, match="at most"):
            await node.imports.confirm("sam", which, AS_READ)
    assert await node.clubs.ledgers.current("sam", club) is before


@only_sqlite
async def test_a_large_clubs_pages_and_commands_pass_through_a_process(node, club, monkeypatch):
    await node.database.write(club_changes.change, club, lambda club: club.adding("Jo")[0])
    here = await club_page(node, "sam", club)
    monkeypatch.setattr(ledgers, "SMALL", 0)
    await node.clubs.command("sam", club, RemovePlayer(player=2))
    assert (await club_page(node, "sam", club)).roster == here.roster[1:]


@only_sqlite
async def test_a_long_page_is_written_in_a_process(node, club, monkeypatch):
    table = await new_table(node, "sam", friends=True)
    await node.clubs.adopt("sam", club, table.id)
    here = await node.clubs.page("sam", club)
    assert table.id.encode() in here
    monkeypatch.setattr(ledgers, "SMALL", 0)
    monkeypatch.setattr(clubs, "LONG_PAGE", -1)
    monkeypatch.setattr("ohhell.clubs.view.PAGE", None)
    assert await node.clubs.page("sam", club) == here


async def test_a_process_has_its_callers_language_and_its_failure_is_told(workers):
    with reading_in("de"):
        assert await workers.run_for("sam", Priority.PROCESS, readers_language) == "de"
    with pytest.raises(Crashed, match="7"):
        await workers.run_for("sam", Priority.PROCESS, os._exit, 7)


async def test_a_process_is_killed_when_its_last_client_has_gone(workers):
    def processes():
        return {child for child in psutil.Process().children() if child not in before}

    before, job = (
        psutil.Process().children(),
        partial(workers.run_for, "sam", Priority.PROCESS, time.sleep, 600),
    )
    clients = [asyncio.Queue(), asyncio.Queue()]
    first, last = (
        asyncio.create_task(unless_gone(Request({"type": "http"}, client.get), workers.share("job", job)))
        for client in clients
    )
    while not processes():
        await asyncio.sleep(0.01)
    clients[0].put_nowait({"type": "http.disconnect"})
    await first
    await asyncio.sleep(0.05)
    assert (len(processes()), last.done()) == (1, False)
    clients[1].put_nowait({"type": "http.disconnect"})
    await last
    while processes():
        await asyncio.sleep(0.01)


@pytest.mark.parametrize("path", ["", "/games", "/export.xlsx"])
@only_sqlite
async def test_a_clubs_route_stops_waiting_when_its_client_goes(node, monkeypatch, path):
    client, sent = asyncio.Queue(), asyncio.Queue()

    async def endless(*_):
        client.put_nowait({"type": "http.disconnect"})
        await asyncio.Event().wait()

    monkeypatch.setattr(node.clubs.ledgers, "current", endless)
    monkeypatch.setattr(node.clubs, "as_member", endless)
    client.put_nowait({"type": "http.request"})
    scope = {"type": "http", "method": "GET", "scheme": "http", "query_string": b"", "headers": []}
    await create_app(node, Site())(scope | {"path": f"/api/clubs/any{path}"}, client.get, sent.put)
    assert sent.get_nowait()["status"] == CLIENT_GONE


async def test_health_fails_while_every_reader_is_busy(node, monkeypatch):
    release = threading.Event()
    busy = asyncio.gather(*(node.database.read(lambda _: release.wait()) for _ in range(READERS)))
    monkeypatch.setattr(health, "LONGEST_WAIT", 0.3)
    try:
        with pytest.raises(Unavailable, match="not answering"):
            await node.health.check()
    finally:
        release.set()
    await busy
    monkeypatch.undo()
    await health.Health(node.database, node.tasks).check()


@only_sqlite
async def test_health_fails_after_a_stall_of_the_event_loop(node, monkeypatch):
    monkeypatch.setattr(health, "LONGEST_WAIT", 0.5)
    watched = health.Health(node.database, node.tasks)
    watched.start()
    await asyncio.sleep(0)
    time.sleep(0.6)
    await asyncio.sleep(0.01)
    with pytest.raises(Unavailable):
        await watched.check()
