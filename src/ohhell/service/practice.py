"""A short run of single choices: the player's own mistakes, then fresh deals that fit their habits."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from sqlalchemy import Connection

from ohhell.coach.grades import FAULTS
from ohhell.coach.habits import HABITS, HabitId
from ohhell.coach.puzzles import PLAYERS, Puzzle, fresh_choice, puzzle
from ohhell.rooms.names import COMPUTER_NAMES
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules import Move
from ohhell.rules.message import say
from ohhell.storage import grades
from ohhell.storage.database import Database
from ohhell.storage.grades import HandKey
from ohhell.words import Words
from ohhell.workers import Priority, Workers

from .progress import Mistake, Progress

RUN = 5
MOST_OWN = 3
MOST_TRIES = 200  # deals, for one position


@dataclass(frozen=True)
class Run:
    habit: Words | None
    """The title of the habit that was asked for."""
    mistakes: list[Mistake]
    fresh: int
    """How many fresh positions make up the run."""


class Practice:
    def __init__(self, database: Database, progress: Progress, workers: Workers, rng: Random) -> None:
        self._database, self._progress, self._workers, self._rng = database, progress, workers, rng
        self._dealing: set[PersonId] = set()

    async def run(self, person: PersonId, habit: HabitId | None) -> Run:
        faults = await self._progress.unsolved(person)
        fitting = ((key, fault) for key, fault in faults if habit in (None, *fault.habits))
        own = [await self._progress.mistake(key, fault) for key, fault in islice(fitting, MOST_OWN)]
        return Run(HABITS[habit].title if habit else None, own, RUN - len(own))

    async def fresh(self, person: PersonId, habit: HabitId | None) -> Puzzle:
        """With no habit named, it fits one of the person's own, if they have any."""
        if person in self._dealing:
            raise Refused("too_many", say("The coach is still on your last question. Ask again in a moment."))
        self._dealing.add(person)
        try:
            return await self._dealt(person, habit or await self._own_habit(person))
        finally:
            self._dealing.remove(person)

    async def answer(self, key: HandKey, move: Move, trick: int | None) -> None:
        """A sound move takes a mistake out of practice: without a trick, the costliest that it fits."""
        stored = await self._database.read(grades.unsolved_faults, key)
        for fault in FAULTS.validate_json(stored or "[]"):
            if fault.solved or trick not in (None, fault.trick):
                continue
            mistake = await self._progress.mistake(key, fault)
            if answer := next((each for each in mistake.answers if each.move == move), None):
                if not answer.cost:
                    await self._database.write(_solve, key, fault.trick)
                return

    async def _own_habit(self, person: PersonId) -> HabitId | None:
        shown = await self._progress.habits(person)
        return self._rng.choice(shown).id if shown else None

    async def _dealt(self, person: PersonId, habit: HabitId | None) -> Puzzle:
        rng = Random(self._rng.random())
        for _ in range(MOST_TRIES):
            if judgement := await self._workers.run_for(person, Priority.COACH, fresh_choice, habit, rng):
                return await self._workers.run_for(
                    person, Priority.COACH, puzzle, judgement, COMPUTER_NAMES[:PLAYERS]
                )
        raise Refused("not_now", say("The coach found no good position this time. Ask again."))


def _solve(connection: Connection, key: HandKey, trick: int) -> None:
    """It reads afresh, as another of the hand's mistakes may have been solved meanwhile."""
    if stored := grades.unsolved_faults(connection, key):
        faults = [
            replace(each, solved=each.solved or each.trick == trick) for each in FAULTS.validate_json(stored)
        ]
        all_solved = all(each.solved for each in faults)
        grades.save_solved(connection, key, FAULTS.dump_json(faults).decode(), all_solved)
