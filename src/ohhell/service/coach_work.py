"""Reviews being worked out: a position at a time, so that people take turns, and only while someone asks."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cachetools import LRUCache

from ohhell.coach.analysis import Analysis, HandToReview
from ohhell.rooms.people import PersonId
from ohhell.storage.reviews import ReviewKey
from ohhell.workers import Priority, Workers

Status: TypeAlias = Literal["working", "ready"]

PATIENCE = 0.5  # seconds that a request waits before it answers with what there is
ABANDONED = 3.0  # seconds without a request, after which a review is set aside
JOBS_KEPT = 256


@dataclass
class Job:
    hand: HandToReview
    analysis: Analysis = field(default_factory=Analysis)
    has_findings: asyncio.Event = field(default_factory=asyncio.Event)
    asked_at: float = 0


class CoachWork:
    def __init__(
        self,
        workers: Workers,
        save: Callable[[ReviewKey, Analysis], Awaitable[None]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._workers, self._save, self._clock = workers, save, clock
        self._jobs: LRUCache[ReviewKey, Job] = LRUCache(JOBS_KEPT)
        self._running: dict[ReviewKey, asyncio.Task[None]] = {}

    async def analyse(self, person: PersonId, key: ReviewKey, hand: HandToReview) -> Analysis:
        """The analysis so far, after a short wait for all of it, and another for its first finding."""
        job = self._jobs.setdefault(key, Job(hand))
        job.asked_at = self._clock()
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(person, key, job))
        task = self._running[key]
        await asyncio.wait([task], timeout=PATIENCE)
        if task.done():
            task.result()
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(job.has_findings.wait(), PATIENCE)
        return job.analysis

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _run(self, person: PersonId, key: ReviewKey, job: Job) -> None:
        try:
            while job.hand.progress(job.analysis) < 1:
                if not await self._workers.run_for(person, Priority.COACH, self._advance, job):
                    return
                job.has_findings.set()
            await self._save(key, job.analysis)
        finally:
            del self._running[key]

    def _advance(self, job: Job) -> bool:
        """False if nobody is asking any more, now that its turn has come."""
        if is_wanted := self._clock() - job.asked_at <= ABANDONED:
            job.analysis = job.hand.advanced(job.analysis)
        return is_wanted
