"""The coach: hints, reviews and the guided hand."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from ohhell.coach.hints import Hint
from ohhell.service.coach import ReviewedHand
from ohhell.service.people import as_player
from ohhell.table.lesson import open_lesson
from ohhell.table.view_fields import TableView

from ..call import Call, Count, Enrolled, Known, RoomId

router = APIRouter(prefix="/api", tags=["coach"])


@router.get("/tables/{id}/hint")
async def hint(room_id: RoomId, turn: Annotated[int, Query(ge=0)], call: Call, me: Known) -> Hint:
    """The coach's move for the caller at this turn. Not in the Daily Deal, nor among friends."""
    return await call.node.coach.hint(me.id, room_id, turn)


@router.get("/tables/{id}/games/{game}/hands/{hand}/review")
async def review_hand(room_id: RoomId, game: Count, hand: Count, call: Call, me: Known) -> ReviewedHand:
    """How the caller played a finished hand."""
    return await call.node.coach.review(me.id, room_id, game, hand)


@router.post("/tables/{id}/games/{game}/hands/{hand}/again", response_model=TableView)
async def play_again(room_id: RoomId, game: Count, hand: Count, call: Call, me: Enrolled) -> Response:
    """The same cards from the same seat, as practice against computers."""
    person = as_player(me)
    return await call.create(me.id, await call.node.coach.replay(person, room_id, game, hand))


@router.post("/lesson", response_model=TableView)
async def lesson(call: Call, me: Enrolled) -> Response:
    """Deal the guided hand."""
    return await call.create(me.id, partial(open_lesson, as_player(me)))
