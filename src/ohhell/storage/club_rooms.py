"""A club's tables and pads, whose games reach its record in the transaction that ends or corrects them."""

from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, select

from ohhell.clubs.club import Club
from ohhell.clubs.games import ClubGame, Result, counts, of_pad, of_table
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import GameRecord, Participant
from ohhell.rules import FEWEST_PLAYERS
from ohhell.rules.message import say

from . import clubs
from .club_games import next_number, parsed, rewrite, row_of
from .engine import upsert
from .errors import Damaged
from .games import RECORD, of_game
from .schema import club_games, club_rooms, games, participants, rooms


def found(connection: Connection, club: Club, by: PersonId, room_id: str | None, utc_offset: int) -> None:
    """Store a new club, with the room that it starts from. A repeat changes nothing."""
    if clubs.create(connection, club) and room_id:
        adopt(connection, club.id, by, room_id, utc_offset)


def adopt(connection: Connection, club_id: str, by: PersonId, room_id: str, utc_offset: int) -> None:
    """Make a room the club's, with the games that it has had."""
    clubs.lock(connection, club_id).own_player(by)
    row = {"room_id": room_id, "club_id": club_id, "utc_offset": utc_offset}
    connection.execute(upsert(connection, club_rooms).on_conflict_do_nothing(), row)
    if clubs.of_room(connection, room_id) != club_id:
        raise Refused("not_now", say("These games already count for another club."))
    played = select(games.c.game, games.c.record).filter_by(room_id=room_id).order_by(games.c.game)
    for game, record in connection.execute(played).all():
        follow(connection, room_id, game, RECORD.validate_json(record))


def in_use(connection: Connection, club_id: str, since: float) -> list[str]:
    """The latest first."""
    own = select(rooms.c.id).join(club_rooms, club_rooms.c.room_id == rooms.c.id)
    query = own.where(club_rooms.c.club_id == club_id, rooms.c.saved_at > since)
    return list(connection.scalars(query.order_by(rooms.c.saved_at.desc())))


def follow(connection: Connection, room_id: str, game: int, record: GameRecord) -> None:
    """After a record is stored. A table's matters once it is over, but a pad's can also be reopened."""
    if not (record.kind == "pad" or (record.kind == "friends" and record.status == "over")):
        return
    if link := connection.execute(select(club_rooms).filter_by(room_id=room_id)).first():
        with suppress(Damaged, Refused):  # A club that is damaged, or has just gone, must not stop a game.
            _follow(connection, link.club_id, link.utc_offset, room_id, game, record)


def _follow(
    connection: Connection, club_id: str, utc_offset: int, room_id: str, game: int, record: GameRecord
) -> None:
    own = of_game(club_games, room_id, game)
    counted = select(club_games.c.state).where(own)
    if not counts(record) and not connection.scalar(counted):
        return
    club, stored = clubs.lock(connection, club_id), connection.scalar(counted)
    before = parsed(stored).renumbered(club.numbers) if stored else None
    if record.kind == "pad":
        club, scores = of_pad(club, record, before.given.scores if before else ())
    elif before:
        return  # A table's result stands.
    else:
        club, scores = of_table(club, record, _participants(connection, room_id, game))
    if not counts(record) or len(scores) < FEWEST_PLAYERS:
        if not (before and before.struck):  # Or it would count again as soon as it was finished.
            connection.execute(delete(club_games).where(own))
        return
    clubs.save(connection, club)
    if before is None:
        played_at = connection.execute(
            select(games.c.played_at).where(of_game(games, room_id, game))
        ).scalar_one()
        result = Result(datetime.fromtimestamp(played_at + utc_offset, UTC).date(), scores)
        new = ClubGame(next_number(connection, club_id), "pad" if record.kind == "pad" else "table", result)
        connection.execute(insert(club_games), row_of(club_id, new) | {"room_id": room_id, "game": game})
    elif scores != before.given.scores:
        # The latest correction stands, so this one replaces any of a keeper's.
        corrected = ClubGame(before.number, "pad", Result(before.result.day, scores), struck=before.struck)
        rewrite(connection, club_id, corrected)


def _participants(connection: Connection, room_id: str, game: int) -> list[Participant]:
    query = select(participants).where(of_game(participants, room_id, game)).order_by(participants.c.seat)
    return [
        Participant(row.person_id, row.seated, row.seat, hands=row.hands, bids_made=row.bids_made)
        for row in connection.execute(query)
    ]
