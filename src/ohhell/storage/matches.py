"""Matches, and the attempts at them. A match's row is locked while its entries change."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Connection, delete, func, select, union, update

from ohhell.matches.match import Attempt, AttemptHand, Match, MatchTerms
from ohhell.rooms.names import NO_NAME
from ohhell.rooms.people import Person, PersonId
from ohhell.rules import Level

from .engine import insert_if_new, upsert
from .errors import Damaged
from .schema import club_people, match_attempts, matches, people, replies

TERMS = TypeAdapter(MatchTerms)
HANDS = TypeAdapter(tuple[AttemptHand, ...])


class Week(NamedTuple):
    """A club's open match."""

    id: str
    club_id: str
    ends_at: float
    next_level: Level | None


def add(connection: Connection, match: Match) -> bool:
    """False if it is there already."""
    row = vars(match) | {"terms": TERMS.dump_json(match.terms).decode(), "par": _stored(match.par)}
    return insert_if_new(connection, matches, row)


def load(connection: Connection, match_id: str) -> Match | None:
    if (row := connection.execute(select(matches).filter_by(id=match_id)).first()) is None:
        return None
    try:
        return replace(Match(**row._asdict()), terms=TERMS.validate_json(row.terms), par=_hands(row.par))
    except ValidationError:
        # Without its cause, which quotes the hidden cards.
        raise Damaged(f"The stored cards of match {match_id} cannot be read") from None


def hold(connection: Connection, match_id: str) -> None:
    """Nobody else changes the match or its attempts until this transaction ends."""
    connection.execute(select(matches.c.id).filter_by(id=match_id).with_for_update())


def lock(connection: Connection, match_id: str) -> Match | None:
    hold(connection, match_id)
    return load(connection, match_id)


def invited_to(connection: Connection, invite: str) -> str | None:
    match_id: str | None = connection.scalar(select(matches.c.id).filter_by(invite=invite))
    return match_id


def change(connection: Connection, match_id: str, **columns: object) -> None:
    connection.execute(update(matches).filter_by(id=match_id).values(columns))


def keep_par(connection: Connection, match_id: str, par: tuple[AttemptHand, ...]) -> None:
    """Unless another node has got further."""
    stored = _stored(par)
    shorter = update(matches).where(matches.c.id == match_id, func.length(matches.c.par) < len(stored))
    connection.execute(shorter.values(par=stored))


def erase(connection: Connection, match_ids: Sequence[str]) -> None:
    for column in match_attempts.c.match_id, replies.c.contest, matches.c.id:
        connection.execute(delete(column.table).where(column.in_(match_ids)))


def of_club(connection: Connection, club_id: str, most: int | None = None) -> list[str]:
    """The open one, and then the latest first."""
    return _latest_first(connection, matches.c.club_id == club_id, most)


def started_by(connection: Connection, person: PersonId) -> list[str]:
    return _latest_first(connection, matches.c.started_by == person, None)


def attempted_by(connection: Connection, person: PersonId) -> list[str]:
    return list(connection.scalars(select(match_attempts.c.match_id).filter_by(person_id=person)))


def with_attempt(connection: Connection, person: PersonId, attempt_ids: Sequence[str]) -> str | None:
    query = select(match_attempts.c.match_id).filter_by(person_id=person)
    match_id: str | None = connection.scalar(query.where(match_attempts.c.id.in_(attempt_ids)))
    return match_id


def open_to(connection: Connection, person: PersonId, most: int) -> list[str]:
    """Their clubs' open matches, and the latest that they have started or played."""
    own = union(
        select(match_attempts.c.match_id).filter_by(person_id=person),
        select(matches.c.id).filter_by(started_by=person),
    )
    their_clubs = select(club_people.c.club_id).filter_by(person_id=person)
    weekly = _latest_first(connection, matches.c.club_id.in_(their_clubs) & ~matches.c.closed, most)
    return list(dict.fromkeys(weekly + _latest_first(connection, matches.c.id.in_(own), most)))


def open_week(connection: Connection, **which: str) -> Week | None:
    """It can be read even if the cards are damaged."""
    columns = select(matches.c.id, matches.c.club_id, matches.c.ends_at, matches.c.next_level)
    query = columns.filter_by(closed=False, **which).where(matches.c.club_id.is_not(None))
    return Week(*row) if (row := connection.execute(query).first()) else None


def due_to_close(connection: Connection, now: float, too_far: float) -> list[str]:
    """With any that was dealt while the clock was far ahead, unless someone has begun it."""
    unplayed = ~select(match_attempts).where(match_attempts.c.match_id == matches.c.id).exists()
    is_due = (matches.c.ends_at <= now) | ((matches.c.ends_at > too_far) & unplayed)
    return list(connection.scalars(select(matches.c.id).filter_by(closed=False).where(is_due)))


def attempts(connection: Connection, match_id: str, **only: str) -> list[Attempt]:
    """In the order begun."""
    query = select(match_attempts).filter_by(match_id=match_id, **only)
    rows = connection.execute(query.order_by(match_attempts.c.began_at, match_attempts.c.id))
    return [
        Attempt(
            r.id, r.person_id, r.began_at, _hands(r.hands), r.finished_at, r.late, r.added, r.name, r.same_as
        )
        for r in rows
    ]


def attempt_count(connection: Connection, match_id: str) -> int:
    return (
        connection.scalar(select(func.count()).select_from(match_attempts).filter_by(match_id=match_id)) or 0
    )


def save_attempt(connection: Connection, match_id: str, attempt: Attempt) -> None:
    """The table's keys allow each person one."""
    row = vars(attempt) | {"match_id": match_id, "person_id": attempt.person, "hands": _stored(attempt.hands)}
    del row["person"]
    saving = upsert(connection, match_attempts).values(row)
    connection.execute(saving.on_conflict_do_update(index_elements=["match_id", "id"], set_=row))


def erase_attempt(connection: Connection, match_id: str, attempt_id: str) -> None:
    connection.execute(delete(match_attempts).filter_by(match_id=match_id, id=attempt_id))


def people_in(connection: Connection, match: Match) -> dict[PersonId, Person]:
    entered = select(match_attempts.c.person_id).filter_by(match_id=match.id)
    columns = select(people.c.id, people.c.name, people.c.face)
    query = union(columns.where(people.c.id.in_(entered)), columns.filter_by(id=match.started_by or ""))
    return {row.id: Person(row.id, row.name or NO_NAME, row.face) for row in connection.execute(query)}


def _latest_first(connection: Connection, among: ColumnElement[bool], most: int | None) -> list[str]:
    query = (
        select(matches.c.id)
        .where(among)
        .order_by(matches.c.closed, matches.c.started_at.desc(), matches.c.id)
    )
    return list(connection.scalars(query.limit(most)))


def _hands(stored: str) -> tuple[AttemptHand, ...]:
    try:
        return HANDS.validate_json(stored)
    except ValidationError:
        raise Damaged("The stored hands of a match cannot be read") from None


def _stored(hands: tuple[AttemptHand, ...]) -> str:
    return HANDS.dump_json(hands).decode()
