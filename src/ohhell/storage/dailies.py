"""The Daily Deal: each day's cards, the computers' replies, and everyone's attempts."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, false, func, insert, select, update

from ohhell.daily.calendar import Attempt, Daily, DailyScore
from ohhell.rooms.people import PersonId
from ohhell.rooms.results import DailyAttempt, FinishedHand
from ohhell.rules import Deal, Move

from .engine import upsert
from .schema import dailies, daily_entries, daily_replies


class MembersAttempt(NamedTuple):
    person: PersonId
    day: date
    room_id: str
    outcome: DailyScore | None
    """None while it is still being played."""
    imported: bool


def daily(connection: Connection, day: date) -> Daily | None:
    row = connection.execute(select(dailies).where(dailies.c.day == day)).first()
    return Daily(day, Deal.parse(row.notation), row.seat, row.seed) if row else None


def keep_first(connection: Connection, drawn: Daily) -> Daily:
    """Store a day's deal, unless another node already has. Returns the one that stands."""
    row = {"day": drawn.day, "notation": str(drawn.deal), "seat": drawn.seat, "seed": drawn.seed}
    connection.execute(upsert(connection, dailies).on_conflict_do_nothing(), row)
    return daily(connection, drawn.day) or drawn


def days_drawn(connection: Connection) -> tuple[date, date] | None:
    """The first and the latest."""
    first, latest = (connection.scalar(select(end(dailies.c.day))) for end in (func.min, func.max))
    return (first, latest) if first and latest else None


def reply(connection: Connection, day: date, position: str) -> Move | None:
    here = (daily_replies.c.day == day) & (daily_replies.c.position == position)
    move: str | None = connection.scalar(select(daily_replies.c.move).where(here))
    return int(move) if move and move.isdecimal() else move


def keep_first_reply(connection: Connection, day: date, position: str, move: Move) -> Move:
    row = {"day": day, "position": position, "move": str(move)}
    connection.execute(upsert(connection, daily_replies).on_conflict_do_nothing(), row)
    kept = reply(connection, day, position)
    return move if kept is None else kept


def begin_attempt(connection: Connection, room_id: str, attempt: DailyAttempt) -> None:
    """The table's key allows it once."""
    entry = {"person_id": attempt.person, "day": attempt.day, "room_id": room_id}
    connection.execute(insert(daily_entries), entry)


def end_attempt(connection: Connection, room_id: str, attempt: DailyAttempt, hand: FinishedHand) -> None:
    outcome = DailyScore.of(hand.deal, attempt.seat)
    entry = update(daily_entries).filter_by(person_id=attempt.person, day=attempt.day, room_id=room_id)
    connection.execute(entry.values(bid=outcome.bid, taken=outcome.taken))


def attempts(connection: Connection, person: PersonId) -> dict[date, Attempt]:
    query = select(daily_entries).filter_by(person_id=person).order_by(daily_entries.c.day)
    rows = connection.execute(query)
    return {row.day: Attempt(row.room_id, _outcome(row.bid, row.taken), row.imported) for row in rows}


def members_attempts(
    connection: Connection, members: Collection[PersonId], first: date, last: date
) -> list[MembersAttempt]:
    entry = daily_entries.c
    query = select(daily_entries).where(entry.person_id.in_(members), entry.day.between(first, last))
    return [
        MembersAttempt(row.person_id, row.day, row.room_id, _outcome(row.bid, row.taken), row.imported)
        for row in connection.execute(query)
    ]


def outcomes(connection: Connection, day: date) -> dict[DailyScore, int]:
    """How many finished each way here. The index answers this without reading a row."""
    bid, taken = daily_entries.c.bid, daily_entries.c.taken
    query = (
        select(bid, taken, func.count())
        .where(daily_entries.c.day == day, daily_entries.c.imported == false(), bid.is_not(None))
        .group_by(bid, taken)
    )
    return {DailyScore(bid, taken): count for bid, taken, count in connection.execute(query)}


def _outcome(bid: int | None, taken: int) -> DailyScore | None:
    return None if bid is None else DailyScore(bid, taken)
