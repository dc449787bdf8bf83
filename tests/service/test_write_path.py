"""Versioned writes, on SQLite and on PostgreSQL."""

import asyncio
from functools import partial
from itertools import chain, repeat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert

from ohhell.rooms import step
from ohhell.rooms.lifecycle import LAST_CALL, Tick
from ohhell.rooms.people import Person
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import HOUR
from ohhell.rules import Deal
from ohhell.service.rooms import LEASE
from ohhell.service.scheduler import Scheduler
from ohhell.service.tasks import Tasks
from ohhell.storage import people, rooms, schema
from ohhell.storage.engine import open_engine
from ohhell.storage.errors import Conflict, Unusable
from ohhell.storage.migrate import FORMAT_TABLE
from ohhell.table.guests import Join, React
from ohhell.table.opening import open_one_hand
from ohhell.table.play import ComputerMove, Start
from ohhell.words import readers_language, reading_in
from tests.support.evening import refused
from tests.support.playing import is_over, new_table, play_until

pytestmark = pytest.mark.anyio

COMPUTER_TO_BID = Deal.parse("AS TD / KS 4H / 3S 6D | dealer 1 | turnup 9H")


def test_the_migrations_build_the_schema_that_the_queries_use(database_url):
    engine = open_engine(database_url)
    with engine.connect() as connection:
        stored = MigrationContext.configure(connection, opts={"version_table": FORMAT_TABLE})
        assert compare_metadata(stored, schema.metadata) == []
    engine.dispose()


def test_a_newer_format_is_refused(database_url):
    engine = open_engine(database_url)
    with engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE {FORMAT_TABLE} SET version_num = '99'")
    engine.dispose()
    with pytest.raises(Unusable, match="newer release"):
        open_engine(database_url)


async def test_a_finished_game_leaves_its_record_and_sheet(node):
    table = await new_table(node, "Sam")
    view = await play_until(node, table.id, "Sam", is_over)
    sheet = await node.games.sheet("Sam", table.id, 1)
    assert (sheet.seat, sheet.record.status, sheet.record.winners) == (0, "over", tuple(view["winners"]))
    assert [cell.total for cell in sheet.lines[-1].cells] == view["totals"]


async def test_commands_racing_on_two_nodes_all_count_once(start_node):
    nodes = await start_node(), await start_node()
    table = await new_table(nodes[0], "Mum", friends=True, seats=7)
    joins = (nodes[n % 2].rooms.command(table.id, f"guest {n}", Join(name="Sam")) for n in range(10))
    answers = await asyncio.gather(*joins, return_exceptions=True)
    assert [answer.reason for answer in answers if isinstance(answer, Refused)] == ["table_full"] * 4
    assert len(set((await nodes[1].rooms.load(table.id)).overview().names)) == 7


async def test_a_stale_cache_neither_refuses_nor_ignores_a_command(start_node):
    here, there = await start_node(), await start_node()
    table = await new_table(here, "Mum", friends=True)
    await there.rooms.command(table.id, "Sam", Join(name="Sam"))
    assert (await here.rooms.command(table.id, "Sam", React(reaction="ha"))).room.news
    await there.rooms.command(table.id, "Mum", Start())
    assert (await here.rooms.command(table.id, "Sam", Join(name="Sam"))).room.phase == "bidding"


async def test_a_computers_move_is_taken_over_once_its_lease_ends_and_the_late_one_is_dropped(
    start_node, clock
):
    stuck, other = await start_node(), await start_node()
    await stuck.tasks.stop()
    sam = Person("Sam", "Sam")
    table = (
        await stuck.rooms.create("Sam", partial(open_one_hand, "practice", COMPUTER_TO_BID, 0, "easy", sam))
    ).room
    assert await other.database.write(rooms.claim, [table.id], table.clock.waiting_since + 1, 0) == []

    clock.ahead = LEASE + 1
    await other.scheduler.sweep()
    await play_until(other, table.id, "Sam", lambda view: view["legal"])
    assert (await stuck.rooms.submit(table.id, ComputerMove(game=1, turn=0, seat=2, move=2))).room.turn == 1


async def test_one_failed_write_does_not_sink_those_committed_with_it(node):
    def add(connection, person):
        connection.execute(insert(schema.people).values(id=person, name=person, key_offered=False))

    answers = await asyncio.gather(*(node.database.write(add, p) for p in "abcbd"), return_exceptions=True)
    assert [type(answer) for answer in answers if answer] == [Conflict]
    assert sorted(listed.name for listed in await node.database.read(people.everyone)) == list("abcd")


async def test_a_code_in_use_is_drawn_again(node, monkeypatch):
    codes = chain(["BCDF", "BCDF"], repeat("GHJK"))
    monkeypatch.setattr(step, "new_code", lambda rng: next(codes))
    assert [(await new_table(node, host, friends=True)).code for host in "ab"] == ["BCDF", "GHJK"]


async def test_a_table_that_wakes_does_not_take_a_code_in_use(node, clock, monkeypatch):
    codes = chain(["BCDF"] * 3, repeat("GHJK"))
    monkeypatch.setattr(step, "new_code", lambda rng: next(codes))
    old = await new_table(node, "Mum", friends=True)
    for clock.ahead in 25 * HOUR, 25 * HOUR + LAST_CALL:
        await node.rooms.submit(old.id, Tick())
    new = await new_table(node, "Stranger", friends=True)
    woken = await node.rooms.command(old.id, "Mum", React(reaction="ha"))
    assert (new.code, woken.room.code) == ("BCDF", "GHJK")


async def test_a_query_is_read_in_its_callers_language(node):
    with reading_in("es"):
        assert await node.database.read(lambda _: readers_language()) == "es"


async def test_an_old_link_never_leads_to_the_table_that_has_its_code_now(node, clock, monkeypatch):
    monkeypatch.setattr(step, "new_code", lambda rng: "BCDF")
    old = await new_table(node, "Mum", friends=True)
    for clock.ahead in 25 * HOUR, 25 * HOUR + LAST_CALL:
        await node.rooms.submit(old.id, Tick())
    new = await new_table(node, "Stranger", friends=True)
    assert [(await node.rooms.invited_to(key)).id for key in (old.invite, "BCDF")] == [old.id, new.id]


async def test_a_transfer_link_expires(node, clock):
    token = await node.people.begin_transfer((await node.people.enrol("old phone")).id)
    clock.ahead = HOUR + 1
    with refused("link_expired"):
        await node.people.accept_transfer("new phone", token)


async def test_a_computer_still_moves_after_the_clock_has_gone_back_an_hour(start_node, clock):
    stopped = await start_node()
    await stopped.tasks.stop()
    opening = partial(open_one_hand, "practice", COMPUTER_TO_BID, 0, "easy", Person("Sam", "Sam"))
    table = (await stopped.rooms.create("Sam", opening)).room
    clock.ahead = -HOUR
    await play_until(await start_node(), table.id, "Sam", lambda view: view["legal"])


async def test_a_background_command_that_is_refused_is_logged_without_its_cards_and_put_off(node, caplog):
    async def move_wrongly(table, seat):
        return ComputerMove(game=1, turn=table.turn, seat=seat, move="AS")

    await node.tasks.stop()
    opening = partial(open_one_hand, "practice", COMPUTER_TO_BID, 0, "easy", Person("Sam", "Sam"))
    table, tasks = (await node.rooms.create("Sam", opening)).room, Tasks()
    tasks.start("attending", partial(Scheduler(node.rooms, tasks, move_wrongly).attend, table, table.due(0)))
    async with asyncio.timeout(60):
        while not caplog.records:
            await asyncio.sleep(0.01)
    assert caplog.messages == ["Refused (illegal_move) while attending"]
    assert await node.database.read(rooms.unattended, node.rooms.clock() + 60) == []
