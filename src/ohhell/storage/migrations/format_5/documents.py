"""A game has a version, and a game or a Daily result can be a copy that was brought in from elsewhere."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, text


def upgrade() -> None:
    op.add_column("games", Column("version", Integer, nullable=False, server_default="0"))
    op.add_column("games", Column("origin", Text))
    op.create_index("ix_games_origin", "games", ["origin"])
    op.add_column("daily_entries", Column("imported", Boolean, nullable=False, server_default=text("FALSE")))
    op.drop_index("ix_daily_entries_results", "daily_entries")
    op.create_index("ix_daily_entries_results", "daily_entries", ["day", "imported", "bid", "taken"])
