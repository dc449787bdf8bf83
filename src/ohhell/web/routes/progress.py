"""Getting better: a game's report, progress over time, and practice."""

from fastapi import APIRouter

from ohhell.coach.habits import HabitId
from ohhell.coach.puzzles import Puzzle
from ohhell.rooms.body import Body
from ohhell.rules import Move
from ohhell.service.practice import Run
from ohhell.service.progress import ProgressPage, Report
from ohhell.storage.grades import HandKey

from ..call import Call, Count, Known, RoomId

router = APIRouter(prefix="/api", tags=["progress"])


class SecondTry(Body):
    move: Move
    trick: int | None = None
    """Says which of the hand's mistakes: from 1, or 0 for the bid."""


@router.get("/tables/{id}/games/{game}/report")
async def report(room_id: RoomId, game: Count, call: Call, me: Known) -> Report:
    """How the caller played a game's finished hands. Ask again until it is ready."""
    return await call.node.progress.report(me.id, room_id, game)


@router.get("/progress")
async def progress(call: Call, me: Known) -> ProgressPage:
    """The caller's latest games. Asking has any that were missed graded."""
    return await call.node.progress.page(me.id)


@router.get("/practice")
async def practice(call: Call, me: Known, habit: HabitId | None = None) -> Run:
    """A run begins with the caller's newest mistakes that are still to be got right."""
    return await call.node.practice.run(me.id, habit)


@router.get("/practice/fresh")
async def fresh_position(call: Call, me: Known, habit: HabitId | None = None) -> Puzzle:
    """A newly dealt position that fits this habit, or else one of the caller's."""
    return await call.node.practice.fresh(me.id, habit)


@router.post("/tables/{id}/games/{game}/hands/{hand}/practice", status_code=204)
async def answer(room_id: RoomId, game: Count, hand: Count, body: SecondTry, call: Call, me: Known) -> None:
    """An answer to one of the hand's mistakes. Once it is sound, that mistake stops coming back."""
    await call.node.practice.answer(HandKey(me.id, room_id, game, hand), body.move, body.trick)
