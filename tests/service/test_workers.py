"""How a node shares its threads, and how it does without them."""

import asyncio
from threading import Event

import pytest

from ohhell.rooms.refusal import Refused
from ohhell.workers import MOST_WAITING, Priority, Workers

pytestmark = pytest.mark.anyio


@pytest.fixture
async def workers():
    yield (workers := Workers())
    workers.close()


@pytest.fixture
async def held(workers):
    """An event that holds the coach's thread until it is set."""
    release = Event()
    holding = asyncio.create_task(workers.run(Priority.COACH, release.wait))
    await asyncio.sleep(0)
    yield release
    release.set()
    await holding


@pytest.mark.usefixtures("held")
async def test_a_hint_does_not_wait_for_a_review(workers):
    assert await workers.run_for("sam", Priority.QUICK, str.upper, "hint") == "HINT"


async def test_one_persons_flood_is_turned_away_and_others_take_turns_with_it(workers, held):
    done = []
    people = ["sam"] * (MOST_WAITING + 5) + ["kit"]
    asked = (workers.run_for(person, Priority.COACH, done.append, person) for person in people)
    answers = asyncio.gather(*asked, return_exceptions=True)
    await asyncio.sleep(0)
    held.set()
    assert [answer.reason for answer in await answers if isinstance(answer, Refused)] == ["too_many"] * 5
    assert done == ["sam", "kit", *["sam"] * (MOST_WAITING - 1)]
    assert await workers.run_for("sam", Priority.COACH, len, "again") == 5


@pytest.mark.parametrize(("leaving", "runs"), [(0, 1), (1, 1), (2, 0)])
async def test_shared_work_is_done_once_and_only_if_someone_still_waits(workers, held, leaving, runs):
    done = []
    waiting = [
        asyncio.create_task(workers.share("club", lambda: workers.run(Priority.COACH, done.append, "once")))
        for _ in range(2)
    ]
    await asyncio.sleep(0.01)
    for waiter in waiting[:leaving]:
        waiter.cancel()
    await asyncio.sleep(0.01)
    held.set()
    await asyncio.gather(*waiting[leaving:], workers.run(Priority.COACH, int))
    assert len(done) == runs


async def test_without_threads_the_most_urgent_job_goes_first():
    workers, done = Workers(threads=False), []
    await asyncio.gather(*(workers.run(each, done.append, each) for each in reversed(Priority)))
    assert done == list(Priority)
