"""When finished hands are graded."""

import asyncio

import pytest

from ohhell.service import grading
from ohhell.storage import grades
from tests.support.databases import only_sqlite
from tests.support.playing import is_over, new_table, play_until

pytestmark = [pytest.mark.anyio, only_sqlite]


async def played(node, person):
    table = await new_table(node, person)
    await play_until(node, table.id, person, is_over)
    return table.id


async def is_graded(node, person, room_id):
    return all(hand.grade for hand in await node.database.read(grades.of_own_game, person, room_id, 1))


async def until_graded(node, person, room_id):
    async with asyncio.timeout(120):
        while not await is_graded(node, person, room_id):
            await asyncio.sleep(0.1)


async def test_a_quiet_node_grades_unasked_and_a_busy_one_only_when_asked(start_node, monkeypatch):
    node = await start_node(grades_unasked=True)
    monkeypatch.setattr(grading, "BUSY_SECONDS", 3600)
    for _ in range(grading.BUSY_COMMITS):
        await new_table(node, "kit")
    skipped = await played(node, "sam")

    monkeypatch.setattr(grading, "BUSY_SECONDS", 0)
    await until_graded(node, "jo", await played(node, "jo"))
    assert not await is_graded(node, "sam", skipped)

    monkeypatch.setattr(grading, "BUSY_SECONDS", 3600)
    async with asyncio.timeout(120):
        while (await node.progress.report("sam", skipped, 1)).status != "ready":
            pass
