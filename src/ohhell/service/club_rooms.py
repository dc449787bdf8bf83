"""A club's tables and pads. Their games reach its record in the transaction that ends or corrects them.

A room outlasts its people's membership, so every write here asks whether its author is a member now.
"""

import logging
from collections.abc import Iterable
from datetime import tzinfo

from sqlalchemy import Connection

from ohhell.clubs import counting, identity
from ohhell.clubs.club import Club
from ohhell.clubs.counting import CountStatus, RoomGame
from ohhell.daily.calendar import day_at
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import GameRecord
from ohhell.rules.message import say
from ohhell.storage import club_games, club_rooms, clubs
from ohhell.storage.club_rooms import Link
from ohhell.storage.errors import Damaged

log = logging.getLogger(__name__)


class ClubRooms:
    """Each method runs inside its caller's transaction."""

    def __init__(self, zone: tzinfo) -> None:
        self._zone = zone

    def found(self, connection: Connection, club: Club, by: PersonId, room_id: str | None) -> None:
        """Store a new club, with the room that it starts from. A repeat changes nothing."""
        if clubs.create(connection, club) and room_id:
            self.adopt(connection, club.id, by, room_id)

    def adopt(self, connection: Connection, club_id: str, by: PersonId, room_id: str) -> None:
        """Make a room the club's, with the games that it has had. A repeat changes nothing."""
        club = clubs.lock(connection, club_id)
        club.own_player(by)
        link = Link(room_id, club_id, len(club.forgotten_names))
        if club_rooms.add(connection, link):
            for game in club_rooms.game_numbers(connection, room_id):
                club = self._enter(connection, club, link, game)
        elif clubs.of_room(connection, room_id) != club_id:
            raise Refused("not_now", say("These games already count for another club."))

    def count(self, connection: Connection, club_id: str, by: PersonId, room_id: str, game: int) -> None:
        """A member vouches for a game that was finished or changed without one."""
        club = clubs.lock(connection, club_id)
        club.own_player(by)
        link = club_rooms.link(connection, room_id)
        if link is None or link.club_id != club_id:
            raise _not_the_clubs()
        self._enter(connection, club, link, game)

    def follow(
        self, connection: Connection, room_id: str, game: int, record: GameRecord, authors: Iterable[PersonId]
    ) -> None:
        """After a record is stored. `authors` played it at a table, or have just written it on a pad."""
        may_be_reopened = record.kind == "pad"
        if not (counting.is_played_out(record) or may_be_reopened):
            return
        link = club_rooms.link(connection, room_id)
        if link and (counting.is_played_out(record) or club_rooms.has_copy(connection, room_id, game)):
            try:
                if club := _lock_for(connection, link, set(authors)):
                    self._enter(connection, club, link, game)
            except Damaged as damage:  # The game itself must be saved. Its last screen says what happened.
                log.warning("Game %d of %s was not counted for its club. %s", game, room_id, damage)

    def recognise(
        self, connection: Connection, room_id: str, old: PersonId, new: PersonId, seated: Iterable[PersonId]
    ) -> None:
        """A table knew someone in a new browser. The club takes its word if a member was there."""
        if link := club_rooms.link(connection, room_id):
            try:
                if club := _lock_for(connection, link, {old, *seated}):
                    clubs.save(connection, identity.recognising(club, old, new))
            except Damaged as damage:
                log.warning("The club of %s was not told of a new browser. %s", room_id, damage)

    def status(self, connection: Connection, room_id: str, game: int) -> CountStatus:
        if (link := club_rooms.link(connection, room_id)) is None:
            raise _not_the_clubs()
        try:
            club = clubs.load(connection, link.club_id)
            return counting.status(club, self._room_game(connection, club, link, game))
        except Damaged:
            return "damaged"

    def _enter(self, connection: Connection, club: Club, link: Link, number: int) -> Club:
        game = self._room_game(connection, club, link, number)
        changed, copy = counting.entered(club, game, club_games.next_number(connection, club.id))
        if copy != game.held:
            club_rooms.replace_copy(connection, link, number, copy)
        if changed != club:
            clubs.save(connection, changed)
        return changed

    def _room_game(self, connection: Connection, club: Club, link: Link, number: int) -> RoomGame:
        if (stored := club_rooms.stored_game(connection, link.room_id, number)) is None:
            raise _not_the_clubs()
        of_game, copy = club_rooms.latest_copy(connection, club, link.room_id, number) or (None, None)
        held, previous = (copy, None) if of_game == number else (None, copy)
        day = day_at(stored.played_at, self._zone)
        return RoomGame(stored.record, day, stored.participants, held, previous, link.forgotten_before)


def _lock_for(connection: Connection, link: Link, authors: set[PersonId]) -> Club | None:
    """The club, if one of these people is a member. An outsider does not even raise its version."""
    try:
        for read in clubs.load, clubs.lock:
            if not any(map((club := read(connection, link.club_id)).has_member, authors)):
                return None
    except Refused:  # Its last member has just deleted it.
        return None
    return club


def _not_the_clubs() -> Refused:
    return Refused("not_found", say("That game was not played at one of the club’s tables or pads."))
