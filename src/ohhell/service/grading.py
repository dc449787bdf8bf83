"""Grading finished hands: in spare time as they finish, and at once for someone who is asking."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias
from weakref import WeakValueDictionary

from cachetools import TTLCache

from ohhell.coach.analysis import ANALYSIS, HandToReview
from ohhell.coach.estimates import Estimate, estimate
from ohhell.coach.grades import FAULTS, GRADE, graded
from ohhell.coach.skill import EVIDENCE, choices_in, evidence_of
from ohhell.rooms.people import PersonId
from ohhell.rooms.room import Due
from ohhell.storage import games, grades, reviews
from ohhell.storage.grades import HandKey
from ohhell.storage.reviews import ReviewKey
from ohhell.table.table import Table
from ohhell.workers import Priority, Workers

from .coach import to_review
from .coach_work import Status
from .rooms import Rooms
from .snapshot import Snapshot
from .tasks import Tasks

BUSY_COMMITS, BUSY_SECONDS = 20, 0.5  # so many commits in so long make a node busy
MOST_WAITING = 100  # hands. Those that drop out are graded when someone asks
LULL = 0.05  # seconds in which the process must have been mostly idle, before each position
PATIENCE = 1.0  # seconds that a request waits before it answers with what there is
ABANDONED = 5.0  # seconds without a request, after which a person's hands are set aside
MOST_ASKING = 1000

Findings: TypeAlias = Mapping[HandKey, str | None]
"""What is wanted of each hand, or None until the coach has been through it."""


@dataclass(frozen=True)
class Readiness:
    status: Status
    """Ask again until it is ready."""
    progress: float


class Grading:
    def __init__(
        self, rooms: Rooms, tasks: Tasks, workers: Workers, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._database, self._tasks, self._clock = rooms.database, tasks, clock
        self._workers = workers
        self._commits = deque[float](maxlen=BUSY_COMMITS)
        self._finished: deque[tuple[str, int, int]] = deque(maxlen=MOST_WAITING)
        self._has_finished = asyncio.Event()
        self._asked: TTLCache[PersonId, deque[HandKey]] = TTLCache(MOST_ASKING, ABANDONED, clock)
        self._catching_up: dict[PersonId, asyncio.Event] = {}
        self._turns: WeakValueDictionary[PersonId, asyncio.Lock] = WeakValueDictionary()
        rooms.on_commit.append(self._note)

    def start(self) -> None:
        self._tasks.repeat("grading hands", 0, self._in_spare_time)

    async def catch_up(self, person: PersonId, hands: Findings) -> bool:
        """Grade those that need it, in order, and wait a little for that. False if none did."""
        wanted = deque(key for key, found in hands.items() if found is None)
        if not wanted:
            return False
        self._asked[person] = wanted
        if person not in self._catching_up:
            self._catching_up[person] = asyncio.Event()
            self._tasks.start("grading hands", lambda: self._while_asked(person))
        with suppress(TimeoutError):
            await asyncio.wait_for(self._catching_up[person].wait(), PATIENCE)
        return True

    def _note(self, saved: Snapshot, _: Due | None) -> None:
        """This runs for every move, so on a busy node it does no more than note the time."""
        self._commits.append(self._clock())
        if self._is_busy or not isinstance(table := saved.room, Table) or table.game is None:
            return
        hand = table.id, table.game_number, table.game.number
        if table.offers.whole_game and table.game.deal.over and hand not in self._finished:
            self._finished.append(hand)
            self._has_finished.set()

    @property
    def _is_busy(self) -> bool:
        return len(self._commits) == BUSY_COMMITS and self._clock() - self._commits[0] < BUSY_SECONDS

    async def _in_spare_time(self) -> None:
        while not self._finished:
            self._has_finished.clear()
            await self._has_finished.wait()
        for key in await self._database.read(grades.ungraded, *self._finished.pop()):
            await self._grade(key, spare=True)

    async def _while_asked(self, person: PersonId) -> None:
        try:
            while wanted := self._asked.get(person):
                await self._grade(wanted.popleft(), spare=False)
        finally:
            self._catching_up.pop(person).set()

    async def _grade(self, key: HandKey, spare: bool) -> None:
        async with self._turns.setdefault(key.person_id, asyncio.Lock()):
            if key not in await self._database.read(grades.ungraded, key.room_id, key.game, key.number):
                return
            if (own := await self._database.read(games.own_hand, *key)) is None:
                return
            hand = to_review(own)
            estimates = await self._estimates(key, hand, spare)
            (grade, faults), evidence = await self._workers.run_for(
                key.person_id,
                Priority.COACH,
                lambda: (graded(hand, estimates), evidence_of(choices_in(hand, estimates))),
            )
            counts = own.record.kind in grades.COUNTED_KINDS
            await self._database.write(
                grades.save,
                key,
                own.deal,
                GRADE.dump_json(grade).decode(),
                FAULTS.dump_json(faults).decode(),
                counts and bool(faults),
                EVIDENCE.dump_json(evidence).decode(),
            )

    async def _estimates(
        self, key: HandKey, hand: HandToReview, spare: bool
    ) -> Sequence[tuple[Estimate, ...]]:
        """A stored review's come first, so that the two agree even if an earlier release made it."""
        reviewed = ReviewKey(key.room_id, key.game, key.number, hand.seat, hand.deal)
        if stored := await self._database.read(reviews.load, reviewed):
            return ANALYSIS.validate_json(stored).estimates
        estimates = []
        for view, _ in await self._workers.run_for(key.person_id, Priority.COACH, lambda: hand.choices):
            if spare and self._workers.threads:  # Without threads, the workers await a lull themselves.
                await self._lull(key.person_id)
            estimates.append(
                await self._workers.run_for(key.person_id, Priority.COACH, estimate, view, hand.levels)
            )
        return estimates

    async def _lull(self, person: PersonId) -> None:
        """Wait until no move, hint or review is being worked on, or until this person asks."""
        while person not in self._catching_up:
            before = time.process_time()
            await asyncio.sleep(LULL)
            if time.process_time() - before < LULL / 2 and not self._is_busy:
                return


def readiness(hands: Findings) -> Readiness:
    done = sum(found is not None for found in hands.values())
    if done == len(hands):
        return Readiness("ready", 1)
    return Readiness("working", done / len(hands))
