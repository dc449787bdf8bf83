"""A player's own costly choices, posed again in a game's report and in practice."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from sqlalchemy import Connection

from ohhell.coach.decisions import trick_number
from ohhell.coach.grades import FAULTS, Fault
from ohhell.coach.habits import HabitId
from ohhell.coach.judgement import Judgement
from ohhell.coach.practice.dealing import Topic
from ohhell.coach.practice.difficulty import STRONG, is_a_guess
from ohhell.coach.puzzles import Puzzle, puzzle
from ohhell.rooms.people import PersonId
from ohhell.rules import Move
from ohhell.storage import grades
from ohhell.storage.database import Database
from ohhell.storage.grades import HandKey, PlayedHand
from ohhell.workers import Priority, Workers

from .coach import to_review
from .games import Games

LATEST_HANDS = 50
MOST_SHOWN = 3
MOST_TRIED = 5  # mistakes, to find one that is no mere guess for a strong player


@dataclass(frozen=True)
class Mistake(Puzzle):
    """One of the player's own choices, to be made again."""

    id: str
    game: int
    hand: int
    move: Move


@dataclass(frozen=True)
class OwnChoice:
    """Where to find a mistake. It has no names, so that nobody who is forgotten lives on in it."""

    room_id: str
    game: int
    hand: int
    trick: int
    difficulty: None = None
    """It is asked at any step, as a player's mistakes are mostly harder than their own step."""

    def key(self, person: PersonId) -> HandKey:
        return HandKey(person, self.room_id, self.game, self.hand)


class Mistakes:
    def __init__(self, database: Database, games: Games, workers: Workers, rng: Random) -> None:
        self._database, self._games, self._workers, self._rng = database, games, workers, rng

    async def costliest(self, hands: Sequence[PlayedHand]) -> list[Mistake]:
        return [await self._mistake(key, fault) for key, fault in _costliest_first(hands)[:MOST_SHOWN]]

    async def newest(self, person: PersonId, habit: HabitId | None) -> list[Mistake]:
        """Of those that are still to be got right."""
        unsolved = await self._unsolved(person, habit or "all")
        return [await self._mistake(key, fault) for key, fault in islice(unsolved, MOST_SHOWN)]

    async def pick(self, person: PersonId, step: int, topic: Topic) -> tuple[OwnChoice, Judgement] | None:
        """One that is still to be got right, with the costlier the likelier."""
        if not (unsolved := await self._unsolved(person, topic)):
            return None
        losses = [fault.points_lost for _, fault in unsolved]
        for key, fault in self._rng.choices(unsolved, losses, k=MOST_TRIED):
            judgement, _, _ = await self._recall(key, fault)
            if step < STRONG or not is_a_guess(judgement, step):
                return OwnChoice(key.room_id, key.game, key.number, fault.trick), judgement
        return None

    async def again(self, person: PersonId, choice: OwnChoice) -> Puzzle | None:
        for fault in await self._unsolved_in(key := choice.key(person)):
            if fault.trick == choice.trick:
                judgement, names, _ = await self._recall(key, fault)
                return await self._workers.run_for(person, Priority.QUICK, puzzle, judgement, names)
        return None

    async def answer(self, key: HandKey, move: Move, trick: int | None) -> None:
        """A sound move takes a mistake out of practice: without a trick, the costliest that it fits."""
        for fault in await self._unsolved_in(key):
            if trick in (None, fault.trick) and any(each.move == move for each in fault.estimates):
                judgement, _, _ = await self._recall(key, fault)
                if not judgement.cost(judgement.of(move)):
                    await self._database.write(solve, key, fault.trick)
                return

    async def _unsolved(self, person: PersonId, topic: Topic) -> list[tuple[HandKey, Fault]]:
        """The newest game's first, and within a game the costliest first, as in its report."""
        by_game = defaultdict(list)
        for hand in await self._database.read(grades.unsolved, person, LATEST_HANDS):
            by_game[hand.key.room_id, hand.key.game].append(hand)
        faults = (each for its_hands in by_game.values() for each in _costliest_first(its_hands))
        return [(key, fault) for key, fault in faults if not fault.solved and topic in _topics(fault)]

    async def _unsolved_in(self, key: HandKey) -> list[Fault]:
        stored = await self._database.read(grades.unsolved_faults, key)
        return [fault for fault in FAULTS.validate_json(stored or "[]") if not fault.solved]

    async def _recall(self, key: HandKey, fault: Fault) -> tuple[Judgement, list[str], Move]:
        own = await self._games.own_hand(*key)
        view, move = next(each for each in to_review(own).choices if trick_number(each[0]) == fault.trick)
        return Judgement(view, fault.estimates), [own.record.names[seat] for seat in own.seats], move

    async def _mistake(self, key: HandKey, fault: Fault) -> Mistake:
        judgement, names, move = await self._recall(key, fault)
        posed = await self._workers.run_for(key.person_id, Priority.QUICK, puzzle, judgement, names)
        return Mistake(**vars(posed), id=key.room_id, game=key.game, hand=key.number, move=move)


def solve(connection: Connection, key: HandKey, trick: int) -> None:
    """It reads afresh, as another of the hand's mistakes may have been solved meanwhile."""
    if stored := grades.unsolved_faults(connection, key):
        faults = [
            replace(each, solved=each.solved or each.trick == trick) for each in FAULTS.validate_json(stored)
        ]
        all_solved = all(each.solved for each in faults)
        grades.save_solved(connection, key, FAULTS.dump_json(faults).decode(), all_solved)


def _topics(fault: Fault) -> tuple[Topic, ...]:
    return "all", "cards" if fault.trick else "bids", *fault.habits


def _costliest_first(hands: Sequence[PlayedHand]) -> list[tuple[HandKey, Fault]]:
    faults = [(hand.key, fault) for hand in hands for fault in FAULTS.validate_json(hand.faults or "[]")]
    return sorted(faults, key=lambda each: (-each[1].points_lost, each[0].number))
