"""A node's one way to run whatever would hold up its event loop."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from contextvars import copy_context
from enum import IntEnum, auto
from functools import partial
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.words import readers_language

T = TypeVar("T")
Args = TypeVarTuple("Args")

CORES = os.cpu_count() or 1
READERS = 4
PROCESSES = 2
MOST_PASSES = 50
"""Turns of the event loop for which a job gives way when there are no threads. So none starves."""
LULL = 0.01
"""Seconds with no urgent job, after which a background job may take the event loop."""
MOST_WAITING = 30
"""Jobs of one person's, at one priority."""


class Priority(IntEnum):
    """The most urgent first. Each has threads of its own, so a job waits only for others like it."""

    WRITE = auto()
    READ = auto()
    MOVE = auto()
    """A computer's, for which a table is waiting."""
    QUICK = auto()
    """A fraction of a second for one person, such as a hint."""
    COACH = auto()
    """One position of a review, a grade or practice."""
    BULK = auto()
    """Seconds at a time, outside the interpreter, such as a backup."""
    PROCESS = auto()
    """Seconds of Python, such as a large club's ratings, which on a thread would hold the interpreter's lock.

    Each job has a process of its own, which cancelling kills. The job and its result are pickled.
    """


class Crashed(Exception):
    """A job's process failed, or ran out of memory."""


THREADS = {Priority.READ: READERS, Priority.MOVE: CORES, Priority.PROCESS: PROCESSES}
BACKGROUND = Priority.COACH, Priority.BULK


class Workers:
    """Without threads, as in a browser, each job runs on the event loop, the most urgent first."""

    def __init__(self, threads: bool = True) -> None:
        self.threads = threads
        self._pools = {priority: _pool(priority) for priority in Priority} if threads else {}
        self._jobs: Counter[Priority] = Counter()
        self._urgent_jobs_begun = 0
        self._own_jobs: Counter[tuple[Priority, PersonId]] = Counter()
        self._turns: WeakValueDictionary[tuple[Priority, PersonId], asyncio.Lock] = WeakValueDictionary()
        self._processes = asyncio.Semaphore(PROCESSES)
        self._shared: dict[Hashable, asyncio.Task[Any]] = {}
        self._sharers: Counter[asyncio.Task[Any]] = Counter()

    @property
    def cores(self) -> int:
        return CORES if self.threads else 1

    def jobs(self, priority: Priority) -> int:
        """How many are running or queued."""
        return self._jobs[priority]

    async def run(self, priority: Priority, work: Callable[[*Args], T], *args: *Args) -> T:
        """In the caller's context, which holds their language. Cancelling drops a job that has not begun."""
        self._jobs[priority] += 1
        try:
            if self.threads and priority is Priority.PROCESS:
                return await self._run_in_process(partial(work, *args))
            if self.threads:
                job = partial(copy_context().run, work, *args)
                return await asyncio.get_running_loop().run_in_executor(self._pools[priority], job)
            await self._let_urgent_jobs_pass(priority)
            return work(*args)
        finally:
            self._jobs[priority] -= 1

    async def run_for(
        self, person: PersonId, priority: Priority, work: Callable[[*Args], T], *args: *Args
    ) -> T:
        async with self.turn(person, priority):
            return await self.run(priority, work, *args)

    @asynccontextmanager
    async def turn(self, person: PersonId, priority: Priority) -> AsyncIterator[None]:
        """Each person has one place in the queue, so people take turns however much one of them asks.

        A job for a process fetches its input inside its turn, so that those which wait hold no memory.
        """
        process = self._processes if priority is Priority.PROCESS else nullcontext()
        own = priority, person
        if self._own_jobs[own] >= MOST_WAITING:
            raise Refused("too_many", say("That is too many requests. Wait a moment."))
        self._own_jobs[own] += 1
        try:
            async with self._turns.setdefault(own, asyncio.Lock()), process:
                yield
        finally:
            self._own_jobs -= Counter([own])

    async def share(self, key: Hashable, begin: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Done once for all who ask with this key meanwhile, and cancelled when none of them waits.

        It runs in the first caller's language, so that must be in the key if the result has words in it.
        """
        if key not in self._shared or self._shared[key].done():
            self._shared[key] = asyncio.create_task(begin())
        task: asyncio.Task[T] = self._shared[key]
        self._sharers[task] += 1
        try:
            return await asyncio.shield(task)
        finally:
            self._sharers -= Counter([task])
            if not self._sharers[task] and self._shared.get(key) is task:
                self._shared.pop(key).cancel()

    def close(self) -> None:
        for priority, pool in self._pools.items():
            pool.shutdown(wait=priority <= Priority.READ, cancel_futures=True)

    async def _let_urgent_jobs_pass(self, priority: Priority) -> None:
        """A move takes many turns of the loop, and only in some is it a job. So the coach awaits a lull."""
        in_background = priority >= Priority.COACH
        self._urgent_jobs_begun += not in_background
        for _ in range(MOST_PASSES):
            begun = self._urgent_jobs_begun
            await asyncio.sleep(LULL if in_background else 0)
            disturbed = in_background and self._urgent_jobs_begun > begun
            if not disturbed and not any(count for other, count in self._jobs.items() if other < priority):
                return

    async def _run_in_process(self, job: Callable[[], T]) -> T:
        command, pipe = [sys.executable, "-P", "-m", "ohhell.worker_process"], subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        try:
            exchange = partial(_exchange, process, job, readers_language())
            return await asyncio.get_running_loop().run_in_executor(self._pools[Priority.PROCESS], exchange)
        finally:
            process.kill()


def _exchange(process: subprocess.Popen[bytes], job: Callable[[], T], language: str) -> T:
    reply, errors = process.communicate(pickle.dumps((job, language)))
    if process.returncode:
        raise Crashed(process.returncode, *errors.decode(errors="replace").splitlines()[-1:])
    result: T
    result, refusal = pickle.loads(reply)
    if refusal:
        raise Refused(*refusal)
    return result


def _pool(priority: Priority) -> ThreadPoolExecutor:
    setup = _give_way if priority in BACKGROUND else None
    return ThreadPoolExecutor(THREADS.get(priority, 1), priority.name.lower(), setup)


def _give_way() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process, not the one thread.
        os.nice(5)
