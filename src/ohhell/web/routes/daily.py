"""The Daily Deal: playing it, the calendar, and a day's result."""

import math
from datetime import date
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ohhell.daily.calendar import Comparison, DailyScore, best_streak, day_at, day_ends, streak
from ohhell.daily.world import FIRST_DAY
from ohhell.rooms.body import Body
from ohhell.rules import Level
from ohhell.service.people import as_player
from ohhell.table.view_fields import TableView

from ..call import ID_PATTERN, Answer, Call, Enrolled, Known, show

router = APIRouter(prefix="/api/daily", tags=["daily"])


class Begin(Body):
    day: Annotated[date | None, Field(strict=False)] = None
    """The caller's own today. Without it, the server's."""


class Score(Answer):
    bid: int
    taken: int
    points: int


class PlayedDay(Answer):
    day: date
    table: str
    score: Score | None
    """None while the attempt is still open."""


class DailyCalendar(Answer):
    today: date
    first_day: date
    """The day of Daily Deal 1."""
    other_numbers: dict[date, int | None]
    """Days not numbered from it: this server's own deals, and null for a result of other cards."""
    seconds_left: int
    """Until the server's midnight."""
    streak: int
    best_streak: int
    days: list[PlayedDay]


class DailyResult(Answer):
    table: str
    """Its review has the grade and everyone's cards."""
    practice: bool
    score: Score
    comparison: Comparison
    par: dict[Level, Score]


@router.post("", response_model=TableView)
async def play_today(call: Call, me: Enrolled, body: Begin | None = None) -> Response:
    """Start today's deal, or return to it."""
    call.limits.new_tables.spend(call.caller)
    daily = call.node.daily
    day = body.day if body and body.day else daily.today()
    snapshot = await daily.begin(as_player(me), day)
    # So that it is ready by the time the hand has been played.
    call.node.tasks.start("working out par", partial(daily.par, day))
    return show(snapshot, me.id)


@router.get("")
async def calendar(call: Call, me: Known, day: date | None = None) -> DailyCalendar:
    """`day` is the caller's own today."""
    daily, now = call.node.daily, call.node.rooms.clock()
    today, attempts = daily.today(day), await daily.attempts(me.id)
    finished = {played for played, attempt in attempts.items() if attempt.outcome}
    unnumbered = {played: None for played, attempt in attempts.items() if not attempt.counts}
    return DailyCalendar(
        today=today,
        first_day=FIRST_DAY,
        other_numbers=unnumbered | await daily.own_numbers(),
        seconds_left=math.ceil(day_ends(day_at(now, daily.zone), daily.zone) - now),
        streak=streak(finished, today),
        best_streak=best_streak(finished),
        days=[
            PlayedDay(day=played, table=room_id, score=_score(outcome) if outcome else None)
            for played, (room_id, outcome, *_) in attempts.items()
        ],
    )


@router.get("/{day}")
async def result(
    day: date, call: Call, me: Known, practice: Annotated[str | None, Query(pattern=ID_PATTERN)] = None
) -> DailyResult:
    """How the caller's finished attempt compares, or their finished hand at the table `practice`."""
    daily = call.node.daily
    found = await (daily.practice_result(me.id, day, practice) if practice else daily.result(me.id, day))
    return DailyResult(
        table=found.room_id,
        practice=bool(practice),
        score=_score(found.outcome),
        comparison=found.comparison,
        par={
            level: _score(par) for level, par in (await daily.par(day, None if practice else me.id)).items()
        },
    )


@router.post("/{day}/practice", response_model=TableView)
async def practise(day: date, call: Call, me: Enrolled, today: date | None = None) -> Response:
    """Play a day's deal outside the standings. `today` is the caller's own."""
    call.limits.new_tables.spend(call.caller)
    person = as_player(me)
    return show(await call.node.daily.practise(person, day, call.key, today), me.id)


def _score(outcome: DailyScore) -> Score:
    return Score(bid=outcome.bid, taken=outcome.taken, points=outcome.points)
