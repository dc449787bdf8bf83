"""Format 1: rooms, their games and deals, players, and the Daily Deal."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("code", Text, unique=True),
        Column("invite", Text, unique=True),
        Column("claim_at", Double, index=True),
    )
    op.create_table(
        "room_players",
        Column("player_id", Text, primary_key=True),
        Column("room_id", Text, primary_key=True, index=True),
    )
    op.create_table(
        "games",
        Column("room_id", Text, primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("record", Text, nullable=False),
        Column("played_at", Double, nullable=False),
    )
    op.create_table(
        "deals",
        Column("room_id", Text, primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("notation", Text, nullable=False),
        Column("seats", Text, nullable=False),
        Column("playoff", Boolean, nullable=False),
    )
    op.create_table(
        "reviews",
        Column("room_id", Text, primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("review", Text, nullable=False),
    )
    op.create_table(
        "game_players",
        Column("player_id", Text, primary_key=True),
        Column("room_id", Text, primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("removed", Boolean, nullable=False),
        Index("ix_game_players_game", "room_id", "game"),
    )
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("person", Text, nullable=False, index=True),
        Column("name", Text),
    )
    op.create_table(
        "transfers",
        Column("token_hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "house_rules",
        Column("player_id", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("rules", Text, nullable=False),
    )
    op.create_table(
        "dailies",
        Column("day", Date, primary_key=True),
        Column("notation", Text, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("seed", BigInteger, nullable=False),
    )
    op.create_table(
        "daily_replies",
        Column("day", Date, primary_key=True),
        Column("position", Text, primary_key=True),
        Column("move", Text, nullable=False),
    )
    op.create_table(
        "daily_entries",
        Column("player_id", Text, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("room_id", Text, nullable=False),
        Column("bid", Integer),
        Column("taken", Integer),
        Index("ix_daily_entries_results", "day", "bid", "taken"),
    )
