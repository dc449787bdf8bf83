"""The Daily Deal: everyone's attempts, and the days that this server dealt for itself."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, insert, select, true, update

from ohhell.daily.calendar import Daily, DailyEntry, DailyScore, PlayedElsewhere, day_begins
from ohhell.rooms.people import PersonId
from ohhell.rooms.results import DailyAttempt, FinishedHand
from ohhell.rules import Deal

from .engine import upsert
from .games import RECORD
from .schema import dailies, daily_entries, games, participants


class MembersAttempt(NamedTuple):
    person: PersonId
    day: date
    room_id: str
    outcome: DailyScore | None
    """None while it is still being played."""
    counts: bool


def own_deal(connection: Connection, day: date) -> Daily | None:
    """Servers once drew their own deals, and those days keep them. No more are added."""
    row = connection.execute(select(dailies).where(dailies.c.day == day)).first()
    return Daily(day, Deal.parse(row.notation), row.seat, row.seed) if row else None


def own_days(connection: Connection) -> list[date]:
    return list(connection.scalars(select(dailies.c.day).order_by(dailies.c.day)))


def begin_attempt(connection: Connection, room_id: str, attempt: DailyAttempt, now: float) -> None:
    """The table's key allows it once."""
    entry = {"person_id": attempt.person, "day": attempt.day, "room_id": room_id, "began_at": now}
    connection.execute(insert(daily_entries), entry)


def end_attempt(connection: Connection, room_id: str, attempt: DailyAttempt, hand: FinishedHand) -> None:
    outcome = DailyScore.of(hand.deal, attempt.seat)
    entry = update(daily_entries).filter_by(person_id=attempt.person, day=attempt.day, room_id=room_id)
    connection.execute(entry.values(bid=outcome.bid, taken=outcome.taken))


def put_copy(
    connection: Connection, person: PersonId, room_id: str, played: PlayedElsewhere, counts: bool
) -> None:
    """In place of any other attempt at that day."""
    score = DailyScore.of(played.deal, played.seat)
    entry = vars(score) | {
        "room_id": room_id,
        "imported": True,
        "counts": counts,
        "began_at": played.began_at,
    }
    put = upsert(connection, daily_entries).values(person_id=person, day=played.day, **entry)
    connection.execute(put.on_conflict_do_update(index_elements=["person_id", "day"], set_=entry))


def is_counted(connection: Connection, table: str, day: date) -> bool:
    """Whether the attempt at that table, or a copy of it, is already among the day's results."""
    entry = daily_entries.c
    rooms = select(games.c.room_id).where((games.c.room_id == table) | (games.c.origin == table))
    query = select(entry.room_id).where(entry.day == day, entry.counts == true(), entry.room_id.in_(rooms))
    return connection.execute(query.limit(1)).first() is not None


def has_practised(connection: Connection, person: PersonId, day: date) -> bool:
    part = participants.c
    query = select(games.c.record).where(
        (games.c.room_id == part.room_id) & (games.c.game == part.game),
        (part.person_id == person) & (part.kind == "practice") & (part.played_at >= day_begins(day)),
    )
    return any(RECORD.validate_json(record).day == day for record in connection.scalars(query).all())


def attempt(connection: Connection, person: PersonId, day: date) -> DailyEntry | None:
    row = connection.execute(select(daily_entries).filter_by(person_id=person, day=day)).first()
    return _attempt(row) if row else None


def attempts(connection: Connection, person: PersonId) -> dict[date, DailyEntry]:
    query = select(daily_entries).filter_by(person_id=person).order_by(daily_entries.c.day)
    return {row.day: _attempt(row) for row in connection.execute(query)}


def members_attempts(
    connection: Connection, members: Collection[PersonId], first: date, last: date
) -> list[MembersAttempt]:
    entry = daily_entries.c
    query = select(daily_entries).where(entry.person_id.in_(members), entry.day.between(first, last))
    return [
        MembersAttempt(row.person_id, row.day, row.room_id, _outcome(row.bid, row.taken), row.counts)
        for row in connection.execute(query)
    ]


def outcomes(connection: Connection, day: date) -> dict[DailyScore, int]:
    """How many finished each way. The index answers this without reading a row."""
    bid, taken = daily_entries.c.bid, daily_entries.c.taken
    query = (
        select(bid, taken, func.count())
        .where(daily_entries.c.day == day, daily_entries.c.counts == true(), bid.is_not(None))
        .group_by(bid, taken)
    )
    return {DailyScore(bid, taken): count for bid, taken, count in connection.execute(query)}


def _attempt(row: Row[*tuple[Any, ...]]) -> DailyEntry:
    return DailyEntry(row.room_id, _outcome(row.bid, row.taken), row.imported, row.counts, row.began_at)


def _outcome(bid: int | None, taken: int) -> DailyScore | None:
    return None if bid is None else DailyScore(bid, taken)
