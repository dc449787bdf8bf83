"""Which tables and pads are a club's, and the club's copies of their games."""

from typing import NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, delete, insert, select

from ohhell.clubs.club import Club
from ohhell.clubs.games import ClubGame
from ohhell.rooms.results import GameRecord, Participant

from .club_games import parsed, row_of
from .engine import insert_if_new
from .errors import Damaged
from .games import RECORD, of_game
from .schema import club_games, club_rooms, games, participants, rooms


class Link(NamedTuple):
    room_id: str
    club_id: str
    forgotten_before: int
    """How many names the club had forgotten when it was given the room."""


class StoredGame(NamedTuple):
    record: GameRecord
    played_at: float
    participants: list[Participant]


def link(connection: Connection, room_id: str) -> Link | None:
    row = connection.execute(select(club_rooms).filter_by(room_id=room_id)).mappings().first()
    return Link(**row) if row else None


def add(connection: Connection, new: Link) -> bool:
    """False if the room has a club already."""
    return insert_if_new(connection, club_rooms, new._asdict())


def in_use(connection: Connection, club_id: str, since: float) -> list[str]:
    """The latest first."""
    own = select(rooms.c.id).join(club_rooms, club_rooms.c.room_id == rooms.c.id)
    query = own.where(club_rooms.c.club_id == club_id, rooms.c.saved_at > since)
    return list(connection.scalars(query.order_by(rooms.c.saved_at.desc())))


def game_numbers(connection: Connection, room_id: str) -> list[int]:
    return list(connection.scalars(select(games.c.game).filter_by(room_id=room_id).order_by(games.c.game)))


def stored_game(connection: Connection, room_id: str, game: int) -> StoredGame | None:
    row = connection.execute(select(games).where(of_game(games, room_id, game))).first()
    if row is None:
        return None
    query = select(participants).where(of_game(participants, room_id, game)).order_by(participants.c.seat)
    parts = [
        Participant(
            part.person_id,
            part.seated,
            part.seat,
            hands=part.hands,
            bids_made=part.bids_made,
            played_most=part.played_most,
        )
        for part in connection.execute(query)
    ]
    return StoredGame(RECORD.validate_json(row.record), row.played_at, parts)


def has_copy(connection: Connection, room_id: str, game: int) -> bool:
    return bool(connection.scalar(select(club_games.c.number).where(of_game(club_games, room_id, game))))


def latest_copy(connection: Connection, club: Club, room_id: str, up_to: int) -> tuple[int, ClubGame] | None:
    """The club's copy of this game, or else of the last before it, with that game's number in the room."""
    query = select(club_games.c.game, club_games.c.state).filter_by(room_id=room_id)
    query = query.where(club_games.c.game <= up_to).order_by(club_games.c.game.desc()).limit(1)
    row = connection.execute(query).first()
    try:
        return (row.game, parsed(row.state).renumbered(club.numbers)) if row else None
    except (ValidationError, KeyError):
        raise Damaged(f"A stored game of club {club.id} cannot be read") from None


def replace_copy(connection: Connection, of: Link, game: int, copy: ClubGame | None) -> None:
    connection.execute(delete(club_games).where(of_game(club_games, of.room_id, game)))
    if copy:
        connection.execute(
            insert(club_games), row_of(of.club_id, copy) | {"room_id": of.room_id, "game": game}
        )
