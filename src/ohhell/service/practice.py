"""Practice: one position after another at the player's own level, from fresh deals and their own mistakes."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random

from pydantic import TypeAdapter
from sqlalchemy import Connection

from ohhell.coach.judgement import Judgement
from ohhell.coach.practice.dealing import PLAYERS, TITLES, Dealt, Topic
from ohhell.coach.practice.standing import Standing, first_standing
from ohhell.coach.puzzles import Puzzle, puzzle
from ohhell.rooms.names import COMPUTER_NAMES
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused, player_changed
from ohhell.rules import Move
from ohhell.rules.message import say
from ohhell.storage import practice
from ohhell.storage.database import Database
from ohhell.storage.merging import lock
from ohhell.storage.practice import Kept
from ohhell.words import Words
from ohhell.workers import Priority, Workers

from .mistakes import Mistakes, OwnChoice, solve
from .practice_stock import Stock

OWN_SHARE = 1 / 3  # of the positions, for which one of the player's own mistakes is looked for
SPARE = 2  # positions beyond the next, as the time to find one varies widely


@dataclass(frozen=True)
class Exercise(Puzzle):
    id: str
    topic: Words | None
    difficulty: int | None
    """The step of the weakest level that gets it right. The player's own mistakes have none."""
    is_own: bool
    """From one of the player's games."""
    standing: Standing
    if_right: Standing
    if_wrong: Standing


@dataclass(frozen=True)
class Asked:
    """A position that waits for its answer. It is stored, so that a reload neither loses nor skips it."""

    id: str
    source: Dealt | OwnChoice
    right: list[Move]
    wrong: list[Move]


ASKED = TypeAdapter(dict[Topic, Asked])


class Practice:
    def __init__(
        self,
        database: Database,
        mistakes: Mistakes,
        skill_of: Callable[[PersonId], Awaitable[float | None]],
        stock: Stock,
        workers: Workers,
        rng: Random,
    ) -> None:
        self._database, self._mistakes, self._skill_of = database, mistakes, skill_of
        self._stock, self._workers, self._rng = stock, workers, rng

    async def standing(self, person: PersonId) -> Standing:
        kept = await self._database.read(practice.of_person, person)
        return _standing(kept) or first_standing(await self._skill_of(person))

    async def exercise(self, person: PersonId, topic: Topic) -> Exercise:
        """The one that is still to be answered, or else a new one."""
        standing = await self.standing(person)
        asked = ASKED.validate_json((await self._database.read(practice.of_person, person)).asked).get(topic)
        while not (asked and (posed := await self._puzzle(person, asked.source))):
            new = await self._next(person, standing.step, topic)
            asked = await self._database.write(_ask, person, topic, new, asked)
        difficulty = asked.source.difficulty
        if_right, if_wrong = standing.after_right(difficulty), standing.after_wrong(difficulty)
        self._stock.prepare(person, [if_right.step, if_wrong.step, *if_right.steps_ahead(SPARE)], topic)
        return Exercise(
            **vars(posed),
            id=asked.id,
            topic=TITLES.get(topic),
            difficulty=difficulty,
            is_own=isinstance(asked.source, OwnChoice),
            standing=standing,
            if_right=if_right,
            if_wrong=if_wrong,
        )

    async def answer(self, person: PersonId, topic: Topic, exercise: str, move: Move) -> None:
        """Only the first answer to an exercise counts."""
        await self._database.write(_answer, person, topic, exercise, move, await self.standing(person))

    async def fresh(self, person: PersonId, topic: Topic) -> Puzzle:
        """A position that is outside any run."""
        step = (await self.standing(person)).step
        return await self._dealt_puzzle(person, await self._stock.take(person, step, topic))

    async def _next(self, person: PersonId, step: int, topic: Topic) -> Asked:
        if self._rng.random() < OWN_SHARE and (own := await self._mistakes.pick(person, step, topic)):
            return _asked(*own)
        dealt = await self._stock.take(person, step, topic)
        return _asked(dealt, dealt.judgement())

    async def _puzzle(self, person: PersonId, source: Dealt | OwnChoice) -> Puzzle | None:
        """None for a mistake that has since been put right, or gone with its game."""
        if isinstance(source, Dealt):
            return await self._dealt_puzzle(person, source)
        return await self._mistakes.again(person, source)

    async def _dealt_puzzle(self, person: PersonId, dealt: Dealt) -> Puzzle:
        names = COMPUTER_NAMES[:PLAYERS]
        return await self._workers.run_for(person, Priority.QUICK, puzzle, dealt.judgement(), names)


def _standing(kept: Kept) -> Standing | None:
    return Standing(kept.step, kept.climbed, kept.run, kept.best_run) if kept.step else None


def _asked(source: Dealt | OwnChoice, judgement: Judgement) -> Asked:
    wrong = [each.move for each in judgement.estimates if judgement.cost(each)]
    right = [move for move in judgement.view.legal if move not in wrong]
    return Asked(secrets.token_hex(8), source, right, wrong)


def _locked(connection: Connection, person: PersonId) -> tuple[Kept, dict[Topic, Asked]]:
    """Refuses someone who was forgotten or merged while a position was being found."""
    if not lock(connection, person):
        raise player_changed()
    kept = practice.of_person(connection, person)
    return kept, ASKED.validate_json(kept.asked)


def _ask(connection: Connection, person: PersonId, topic: Topic, new: Asked, gone: Asked | None) -> Asked:
    """Another tab may have been given one meanwhile, which then stands."""
    kept, asked = _locked(connection, person)
    if asked.get(topic) in (None, gone):
        asked[topic] = new
        practice.save(connection, person, kept._replace(asked=ASKED.dump_json(asked).decode()))
    return asked[topic]


def _answer(
    connection: Connection, person: PersonId, topic: Topic, exercise: str, move: Move, first: Standing
) -> None:
    kept, waiting = _locked(connection, person)
    asked = waiting.pop(topic, None)
    if not asked or asked.id != exercise:
        return
    if move not in asked.right + asked.wrong:
        raise Refused("illegal_move", say("That is not one of this position’s moves."))
    before, is_right = _standing(kept) or first, move in asked.right
    after = (before.after_right if is_right else before.after_wrong)(asked.source.difficulty)
    practice.save(connection, person, Kept(**vars(after), asked=ASKED.dump_json(waiting).decode()))
    if is_right and isinstance(asked.source, OwnChoice):
        solve(connection, asked.source.key(person), asked.source.trick)
