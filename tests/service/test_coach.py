"""How the coach shares its time, and what it does when it cannot, or must not, answer."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from threading import Semaphore

import pytest

from ohhell.service.coach_work import ABANDONED, CoachWork
from ohhell.service.people import as_player
from ohhell.workers import Workers
from tests.support.databases import only_sqlite
from tests.support.evening import refused
from tests.support.playing import is_over, play_until

pytestmark = pytest.mark.anyio


def has_a_move(view):
    return view["legal"]


class Bench:
    """The coach's thread, given hands of three positions, each of which is finished only when allowed."""

    def __init__(self):
        self.now, self.begun, self.saved, self.allowed = 0, [], [], Semaphore(0)
        self.workers = Workers()
        self.work, self.requests = CoachWork(self.workers, self._save, lambda: self.now), []

    async def _save(self, key, analysis):
        self.saved.append(key)

    async def ask(self, person, name):
        self.requests.append(asyncio.create_task(self.work.analyse(person, name, SlowHand(self, name))))
        for _ in range(3):  # for it to take its place in the queue
            await asyncio.sleep(0)
        return self.requests[-1]

    async def until(self, reached):
        async with asyncio.timeout(60):
            while not reached():
                await asyncio.sleep(0.005)


class SlowHand:
    def __init__(self, bench, name):
        self.bench, self.name = bench, name

    def progress(self, analysis):
        return len(analysis.outlooks) / 3

    def advanced(self, analysis):
        self.bench.begun.append(self.name)
        self.bench.allowed.acquire()
        return replace(analysis, outlooks=(*analysis.outlooks, 0))


@pytest.fixture
async def bench():
    yield (bench := Bench())
    bench.allowed.release(1000)
    await asyncio.gather(*bench.requests)
    bench.work.close()
    bench.workers.close()


async def test_someone_with_many_reviews_open_gets_no_more_turns_than_someone_with_one(bench):
    for number in range(24):
        await bench.ask("sam", f"sam’s {number}")
    await bench.ask("kit", "kit’s")
    bench.allowed.release(6)
    await bench.until(lambda: bench.saved)
    assert bench.saved == ["kit’s"]
    assert bench.begun[:6].count("kit’s") == 3


async def test_a_review_that_nobody_asks_for_is_set_aside_and_taken_up_where_it_stopped(bench):
    request = await bench.ask("sam", "left")
    bench.now += ABANDONED + 1
    await bench.ask("kit", "wanted")
    bench.allowed.release(1000)
    await request
    await bench.until(lambda: bench.saved)
    assert (bench.saved, bench.begun.count("left")) == (["wanted"], 1)

    await bench.ask("sam", "left")
    await bench.until(lambda: "left" in bench.saved)
    assert bench.begun.count("left") == 3


@only_sqlite
async def test_a_practice_gives_nothing_away_once_its_player_has_a_real_attempt_open(node, clock):
    clock.set(datetime(2027, 3, 1, 12, tzinfo=UTC))
    old, new = [as_player(await node.people.enrol(phone)) for phone in ("old", "new")]
    day = (await node.daily.begin(old)).room.day
    clock.set(datetime(2027, 3, 2, 12, tzinfo=UTC))
    practice = (await node.daily.practise(new, day)).room
    view = await play_until(node, practice.id, new.id, has_a_move)

    await node.people.recover("new", await node.people.replace_key(old.id), merge=True)
    with refused("attempt_open"):
        await node.coach.hint(old.id, practice.id, view["turn"])
    await play_until(node, practice.id, old.id, is_over)
    with refused("attempt_open"):
        await node.coach.review(old.id, practice.id, 1, 1)
