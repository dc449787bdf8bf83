"""Practice: a run of single choices at the caller's level."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import Field

from ohhell.coach.habits import HabitId
from ohhell.coach.practice.dealing import Topic
from ohhell.coach.practice.standing import Standing
from ohhell.coach.puzzles import Puzzle
from ohhell.rooms.body import Body
from ohhell.rules import Move
from ohhell.service.mistakes import Mistake
from ohhell.service.practice import Exercise
from ohhell.storage.grades import HandKey

from ..call import ID_PATTERN, Call, Count, Enrolled, Known, RoomId

router = APIRouter(prefix="/api", tags=["practice"])


class GivenAnswer(Body):
    id: str = Field(pattern=ID_PATTERN)
    move: Move


class Practising(Body):
    topic: Topic = "all"
    answer: GivenAnswer | None = None


class SecondTry(Body):
    move: Move
    trick: int | None = None
    """Says which of the hand's mistakes: from 1, or 0 for the bid."""


@dataclass(frozen=True)
class OwnMistakes:
    mistakes: list[Mistake]


@router.post("/practice")
async def practise(body: Practising, call: Call, me: Enrolled) -> Exercise:
    """Takes the answer to one exercise, and gives the next. Sending it twice is harmless."""
    if body.answer:
        await call.node.practice.answer(me.id, body.topic, body.answer.id, body.answer.move)
    return await call.node.practice.exercise(me.id, body.topic)


@router.get("/practice/standing")
async def standing(call: Call, me: Known) -> Standing:
    return await call.node.practice.standing(me.id)


@router.get("/practice")
async def own_mistakes(call: Call, me: Known, habit: HabitId | None = None) -> OwnMistakes:
    """The caller's newest mistakes that are still to be got right."""
    return OwnMistakes(await call.node.mistakes.newest(me.id, habit))


@router.get("/practice/fresh")
async def fresh_position(call: Call, me: Known, habit: HabitId | None = None) -> Puzzle:
    """A newly dealt position at the caller's level, outside any run."""
    return await call.node.practice.fresh(me.id, habit or "all")


@router.post("/tables/{id}/games/{game}/hands/{hand}/practice", status_code=204)
async def answer(room_id: RoomId, game: Count, hand: Count, body: SecondTry, call: Call, me: Known) -> None:
    """An answer to one of the hand's mistakes. Once it is sound, that mistake stops coming back."""
    await call.node.mistakes.answer(HandKey(me.id, room_id, game, hand), body.move, body.trick)
