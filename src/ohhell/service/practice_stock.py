"""Fresh positions, found before they are asked for. A hard one takes many deals to find."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from random import Random

from ohhell.coach.practice.dealing import Dealt, Topic, search
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.workers import Priority, Workers

from .tasks import Tasks

MOST_TRIES = 1000


class Stock:
    """A few positions for each step and topic, for whoever asks first."""

    def __init__(self, workers: Workers, tasks: Tasks, rng: Random) -> None:
        self._workers, self._tasks, self._rng = workers, tasks, rng
        self._ready: defaultdict[tuple[int, Topic], list[Dealt]] = defaultdict(list)
        self._wanted: dict[PersonId, tuple[Sequence[int], Topic]] = {}

    async def take(self, person: PersonId, step: int, topic: Topic) -> Dealt:
        if not (ready := self._ready[step, topic]):
            await self._add(person, step, topic)
        return ready.pop() if ready else await self._find(person, step, topic)  # Another had waited longer.

    def prepare(self, person: PersonId, steps: Sequence[int], topic: Topic) -> None:
        """In the background and in this order, in place of whatever this person wanted before."""
        if person not in self._wanted:
            self._tasks.start("dealing practice", partial(self._prepare, person))
        self._wanted[person] = steps, topic

    async def _prepare(self, person: PersonId) -> None:
        try:
            while lacking := self._first_lacking(*self._wanted[person]):
                await self._add(person, *lacking)
        finally:
            del self._wanted[person]

    def _first_lacking(self, steps: Sequence[int], topic: Topic) -> tuple[int, Topic] | None:
        for place, step in enumerate(steps):
            if len(self._ready[step, topic]) <= steps[:place].count(step):
                return step, topic
        return None

    async def _add(self, person: PersonId, step: int, topic: Topic) -> None:
        async def add() -> None:
            self._ready[step, topic].append(await self._find(person, step, topic))

        await self._workers.share((Stock, step, topic), add)

    async def _find(self, person: PersonId, step: int, topic: Topic) -> Dealt:
        """Each try is a job, so that other work never waits for more than one."""
        tries = search(step, topic, Random(self._rng.random()))
        for _ in range(MOST_TRIES):
            if dealt := await self._workers.run_for(person, Priority.COACH, tries.__next__):
                return dealt
        raise Refused("not_now", say("The coach found no good position this time. Ask again."))
