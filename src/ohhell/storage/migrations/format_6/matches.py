"""Matches, the attempts at them, and the computers' stored replies."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text


def upgrade() -> None:
    op.create_table(
        "replies",
        Column("contest", Text, primary_key=True),
        Column("hand", Integer, primary_key=True),
        Column("position", Text, primary_key=True),
        Column("move", Text, nullable=False),
    )
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("invite", Text, nullable=False, unique=True),
        Column("terms", Text, nullable=False),
        Column("started_at", Double, nullable=False),
        Column("started_by", Text, index=True),
        Column("club_id", Text, index=True),
        Column("ends_at", Double),
        Column("closed", Boolean, nullable=False),
        Column("next_level", Text),
        Column("par", Text, nullable=False),
    )
    op.create_index("ix_matches_due", "matches", ["closed", "ends_at"])
    op.create_table(
        "match_attempts",
        Column("match_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("person_id", Text),
        Column("name", Text),
        Column("began_at", Double, nullable=False),
        Column("hands", Text, nullable=False),
        Column("finished_at", Double),
        Column("late", Boolean, nullable=False),
        Column("added", Boolean, nullable=False),
        Column("same_as", Text),
    )
    op.create_index("ix_match_attempts_person", "match_attempts", ["person_id", "match_id"], unique=True)
