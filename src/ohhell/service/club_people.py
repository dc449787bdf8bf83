"""What their clubs must hear when people are joined, recognised or forgotten, in that same transaction."""

from sqlalchemy import Connection

from ohhell.clubs import identity
from ohhell.clubs.imports.importing import without_names
from ohhell.rooms.people import PersonId
from ohhell.storage import club_imports, clubs
from ohhell.storage.club_imports import Import

from .club_changes import change


def merge(connection: Connection, old: PersonId, new: PersonId) -> None:
    for known in clubs.of_person(connection, old):
        change(connection, known.id, lambda club: identity.merging_people(club, old, new))


def forget(connection: Connection, person: PersonId) -> None:
    for known in clubs.of_person(connection, person):
        left = change(connection, known.id, lambda club: identity.forgetting(club, person))
        clubs.drop_drafts(connection, known.id)  # A file that was never confirmed may hold their name.
        if left.forgotten_names != known.forgotten_names:  # So may the old spellings that are kept for Undo.
            for row in club_imports.confirmed(connection, known.id):
                which = Import(known.id, row.id)
                club_imports.mark_confirmed(connection, which, row.added, without_names(row.sheets))
