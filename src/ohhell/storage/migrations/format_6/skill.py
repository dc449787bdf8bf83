"""A hand gains a place for its evidence of skill, and a game against computers their level."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

DAMAGED = (ValueError, LookupError, TypeError, AttributeError)
LEVELS = "gentle", "easy", "steady", "normal", "keen", "tough", "sharp"

SOLO_GAMES = sa.text("""
    SELECT room_id, game, record FROM participants JOIN games USING (room_id, game) WHERE kind = 'solo'
""")
SET_LEVEL = sa.text("UPDATE participants SET level = :level WHERE room_id = :room_id AND game = :game")


def upgrade() -> None:
    op.add_column("hands_played", sa.Column("evidence", sa.Text))
    op.add_column("participants", sa.Column("level", sa.Text))
    connection, changes = op.get_bind(), []
    for room_id, game, record in connection.execute(SOLO_GAMES):
        with suppress(*DAMAGED):
            levels = [each["level"] for each in json.loads(record)["standings"] if each.get("level")]
            changes.append({"room_id": room_id, "game": game, "level": min(levels, key=LEVELS.index)})
    if changes:
        connection.execute(SET_LEVEL, changes)
