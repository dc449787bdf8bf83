"""The Daily Deal: playing it, the calendar, and a day's result."""

from datetime import date

from fastapi import APIRouter, Response

from ohhell.rules import Card, Level
from ohhell.tables.daily import Comparison, Outcome, best_streak, day_ends, streak
from ohhell.tables.refusal import Refused
from ohhell.tables.view import TableView

from ..call import Answer, Call

router = APIRouter(prefix="/api/daily", tags=["daily"])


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
    number: int
    seconds_left: int
    """Until the next deal."""
    streak: int
    best_streak: int
    days: list[PlayedDay]


class DailyResult(Answer):
    day: date
    number: int
    table: str
    seat: int
    score: Score
    comparison: Comparison
    par: dict[Level, Score]
    hands: list[list[Card]]
    turnup: Card | None


@router.post("", response_model=TableView)
async def play_today(call: Call) -> Response:
    """Start today's deal, or return to it."""
    call.limits.new_tables.spend(call.caller)
    return call.show(await call.node.daily.begin(call.player))


@router.get("")
async def calendar(call: Call) -> DailyCalendar:
    daily = call.node.daily
    today, first_day, attempts = daily.today(), await daily.first_day(), await daily.attempts(call.player)
    finished = {day for day, attempt in attempts.items() if attempt.outcome}
    return DailyCalendar(
        today=today,
        first_day=first_day,
        number=(today - first_day).days + 1,
        seconds_left=round(day_ends(today, daily.zone) - call.node.rooms.clock()),
        streak=streak(finished, today),
        best_streak=best_streak(finished),
        days=[
            PlayedDay(day=day, table=room_id, score=_score(outcome) if outcome else None)
            for day, (room_id, outcome) in attempts.items()
        ],
    )


@router.get("/{day}")
async def result(day: date, call: Call) -> DailyResult:
    """How the caller did among everyone. Only for those who have finished that day's deal."""
    daily = call.node.daily
    attempt = (await daily.attempts(call.player)).get(day)
    if attempt is None or attempt.outcome is None:
        raise Refused("attempt_open", "The results are shown once you have played the hand.")
    drawn = await daily.deal_of(day)
    return DailyResult(
        day=day,
        number=(day - await daily.first_day()).days + 1,
        table=attempt.room_id,
        seat=drawn.seat,
        score=_score(attempt.outcome),
        comparison=await daily.comparison(day, attempt.outcome),
        par={level: _score(outcome) for level, outcome in (await daily.par(day)).items()},
        hands=[list(hand) for hand in drawn.deal.dealt],
        turnup=drawn.deal.turnup,
    )


@router.post("/{day}/practice", response_model=TableView)
async def practise(day: date, call: Call) -> Response:
    """Play a day's deal outside the standings."""
    call.limits.new_tables.spend(call.caller)
    return call.show(await call.node.daily.practise(call.player, day))


def _score(outcome: Outcome) -> Score:
    return Score(bid=outcome.bid, taken=outcome.taken, points=outcome.points)
