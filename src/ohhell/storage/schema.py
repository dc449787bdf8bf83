"""The tables as they are today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _game_key() -> list[Column[str] | Column[int]]:
    return [Column("room_id", Text, primary_key=True), Column("game", Integer, primary_key=True)]


rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("code", Text, unique=True),
    Column("invite", Text, unique=True),
    Column("claim_at", Double, index=True),
)

# Everyone whom a room has ever known, watchers too, so that "Forget me" finds every mention of them.
room_players = Table(
    "room_players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("room_id", Text, primary_key=True, index=True),
)

games = Table(
    "games",
    metadata,
    *_game_key(),
    Column("record", Text, nullable=False),
    Column("played_at", Double, nullable=False),
)

deals = Table(
    "deals",
    metadata,
    *_game_key(),
    Column("number", Integer, primary_key=True),
    Column("notation", Text, nullable=False),
    Column("seats", Text, nullable=False),
    Column("playoff", Boolean, nullable=False),
    Column("by_computer", Text, nullable=False, server_default="[]"),
)

reviews = Table(
    "reviews",
    metadata,
    *_game_key(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("review", Text, nullable=False),
)

game_players = Table(
    "game_players",
    metadata,
    Column("player_id", Text, primary_key=True),
    *_game_key(),
    Column("removed", Boolean, nullable=False),
    Index("ix_game_players_game", "room_id", "game"),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("name", Text),
)

transfers = Table(
    "transfers",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("rules", Text, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("notation", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("seed", BigInteger, nullable=False),
)

daily_replies = Table(
    "daily_replies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("position", Text, primary_key=True),
    Column("move", Text, nullable=False),
)

daily_entries = Table(
    "daily_entries",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("room_id", Text, nullable=False),
    Column("bid", Integer),
    Column("taken", Integer),
    Index("ix_daily_entries_results", "day", "bid", "taken"),
)
