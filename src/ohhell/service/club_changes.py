"""Changes to a club. Each runs in one write transaction, and checks its author with the club locked."""

from collections.abc import Callable
from datetime import date

from sqlalchemy import Connection

from ohhell.clubs.club import Club
from ohhell.clubs.commands import ClubCommand, Context
from ohhell.clubs.corrections import Correction
from ohhell.clubs.view import Ledger
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.storage import club_games, clubs


def change(connection: Connection, club_id: str, changed: Callable[[Club], Club]) -> Club:
    """A club with no member left is deleted, as nobody could ever be let in again."""
    club = changed(clubs.lock(connection, club_id))
    if club.members:
        clubs.save(connection, club)
    else:
        clubs.erase(connection, club_id)
    return club


def apply_command(connection: Connection, seen: Ledger, command: ClubCommand, context: Context) -> None:
    """The games are read again only if the club has changed since it was seen."""

    def applied(club: Club) -> Club:
        if clubs.version(connection, club.id) == seen.version + 1:
            return command.checked(club, context)
        return command.checked(club, context._replace(games=club_games.everything(connection, club.id)[1]))

    change(connection, seen.club.id, applied)


def correct_game(
    connection: Connection, club_id: str, by: PersonId, number: int, correction: Correction, today: date
) -> None:
    club = clubs.lock(connection, club_id)
    club.check_keeper(by)
    game = club_games.numbered(connection, club, number)
    if game is None:
        raise Refused("not_found", say("That game is no longer in the club’s record."))
    club_games.rewrite(connection, club_id, correction.apply(club, game, today))
