"""Getting better: a game's report, and progress over time."""

from fastapi import APIRouter

from ohhell.service.progress import ProgressPage, Report

from ..call import Call, Count, Known, RoomId

router = APIRouter(prefix="/api", tags=["progress"])


@router.get("/tables/{id}/games/{game}/report")
async def report(room_id: RoomId, game: Count, call: Call, me: Known) -> Report:
    """How the caller played a game's finished hands. Ask again until it is ready."""
    return await call.node.progress.report(me.id, room_id, game)


@router.get("/progress")
async def progress(call: Call, me: Known) -> ProgressPage:
    """The caller's latest games. Asking has any that were missed graded."""
    return await call.node.progress.page(me.id)
