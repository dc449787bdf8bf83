"""Changes to a club. Each runs in one write transaction, and checks its author with the club locked."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date

from sqlalchemy import Connection

from ohhell.clubs.club import Club
from ohhell.clubs.corrections import Correction
from ohhell.clubs.own_links import without_dead_links
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.storage import club_games, clubs


def change(connection: Connection, club_id: str, changed: Callable[[Club], Club]) -> Club:
    """A club with no member left is deleted, as nobody could ever be let in again."""
    club = without_dead_links(changed(clubs.lock(connection, club_id)))
    if club.members:
        clubs.save(connection, club)
    else:
        clubs.erase(connection, club_id)
    return club


class Outdated(Exception):
    """The club changed while a change to it was being worked out."""


def replace_unless_changed(connection: Connection, version: int, club: Club) -> None:
    """For a change that is too slow to work out here. Its author was checked against that version."""

    def replaced(_: Club) -> Club:
        if clubs.version(connection, club.id) != version + 1:  # Locking it has added one.
            raise Outdated
        return club

    change(connection, club.id, replaced)


async def until_current(attempt: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(Outdated):
            return await attempt()


def correct_game(
    connection: Connection, club_id: str, by: PersonId, number: int, correction: Correction, today: date
) -> None:
    club = clubs.lock(connection, club_id)
    club.check_keeper(by)
    game = club_games.numbered(connection, club, number)
    if game is None:
        raise Refused("not_found", say("That game is no longer in the club’s record."))
    club_games.rewrite(connection, club_id, correction.apply(club, game, today))
