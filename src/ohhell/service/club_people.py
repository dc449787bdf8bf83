"""What their clubs must hear when people are joined, recognised or forgotten, in that same transaction."""

from sqlalchemy import Connection

from ohhell.clubs import identity
from ohhell.rooms.people import PersonId
from ohhell.storage import clubs

from .club_changes import change


def merge(connection: Connection, old: PersonId, new: PersonId) -> None:
    for known in clubs.of_person(connection, old):
        change(connection, known.id, lambda club: identity.merging_people(club, old, new))


def forget(connection: Connection, person: PersonId) -> None:
    for known in clubs.of_person(connection, person):
        change(connection, known.id, lambda club: identity.forgetting(club, person))
        clubs.drop_drafts(connection, known.id)  # A file that was never confirmed may hold their name.
