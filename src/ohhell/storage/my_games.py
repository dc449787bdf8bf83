"""One person's list of games, a page at a time, and its figures."""

from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Select, func, select, update

from ohhell.rooms.people import PersonId
from ohhell.rooms.results import GameRecord
from ohhell.table.kinds import kinds_where

from .games import RECORD
from .schema import games, participants

Game = TypeVar("Game")

LISTED_KINDS = (*kinds_where(lambda kind: kind.whole_game), "pad")
_RESUMABLE = participants.c.seated & ~participants.c.is_over


class OwnGame(NamedTuple):
    room_id: str
    game: int
    record: GameRecord
    played_at: float
    seat: int | None
    seated: bool
    hands: int
    played_most: bool
    won: bool
    version: int
    origin: str | None


class Page(BaseModel, Generic[Game]):
    games: list[Game]
    """The last played first."""
    more: bool
    resume: Game | None
    """The unfinished game that they last played, of those in which they still sit."""
    finished: int
    """This and the counts below leave out score pads, where the keeper has no seat."""
    wins: int
    hands: int
    bids_made: int


def page(connection: Connection, person: PersonId, skip: int, size: int) -> Page[OwnGame]:
    part = participants.c
    counting = select(
        func.count().filter(part.finished).label("finished"),
        func.count().filter(part.won).label("wins"),
        func.coalesce(func.sum(part.hands), 0).label("hands"),
        func.coalesce(func.sum(part.bids_made), 0).label("bids_made"),
        func.max(part.played_at).filter(_RESUMABLE).label("resumable_at"),
    )
    figures = connection.execute(counting.where(_listed(person))).one()._asdict()
    found = _games(connection, _latest_first(person).offset(skip).limit(size + 1))
    resume = None
    if (resumable_at := figures.pop("resumable_at")) is not None:
        latest = _latest_first(person).where(_RESUMABLE, part.played_at >= resumable_at).limit(1)
        resume = next(iter(_games(connection, latest)), None)
    return Page(games=found[:size], more=len(found) > size, resume=resume, **figures)


def remove(connection: Connection, person: PersonId, room_id: str, game: int) -> None:
    theirs = update(participants).filter_by(person_id=person, room_id=room_id, game=game)
    connection.execute(theirs.values(removed=True))


def rooms_in_use(connection: Connection, person: PersonId, since: float) -> list[str]:
    """Where they have a game to finish, or have lately played one."""
    part = participants.c
    query = select(part.room_id).where(part.person_id == person, _RESUMABLE | (part.played_at > since))
    return list(connection.scalars(query.distinct()))


def _listed(person: PersonId) -> ColumnElement[bool]:
    part = participants.c
    return (part.person_id == person) & part.kind.in_(LISTED_KINDS) & ~part.removed


def _latest_first(person: PersonId) -> Select[*tuple[Any, ...]]:
    part = participants.c
    columns = (
        part.room_id,
        part.game,
        games.c.record,
        part.played_at,
        part.seat,
        part.seated,
        part.hands,
        part.played_most,
        part.won,
        games.c.version,
        games.c.origin,
    )
    return (
        select(*columns)
        .join_from(participants, games, (games.c.room_id == part.room_id) & (games.c.game == part.game))
        .where(_listed(person))
        .order_by(part.played_at.desc(), part.room_id.desc(), part.game.desc())
    )


def _games(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[OwnGame]:
    return [
        OwnGame(row.room_id, row.game, RECORD.validate_json(row.record), *row[3:])
        for row in connection.execute(query)
    ]
