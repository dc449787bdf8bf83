"""Format 5. Each part is a module in `format_5/`."""

from ohhell.storage.migrations.format_5 import (
    club_guests,
    club_rooms,
    coach,
    documents,
    faces,
    keys,
    pads,
    people,
    tables,
    who_played,
)

revision = "5"
down_revision = "4"


def upgrade() -> None:
    people.upgrade()
    tables.upgrade()
    who_played.upgrade()
    club_guests.upgrade()
    pads.upgrade()
    club_rooms.upgrade()
    coach.upgrade()
    faces.upgrade()
    documents.upgrade()
    keys.upgrade()
