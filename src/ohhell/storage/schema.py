"""The tables as they are today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()


def _game_key() -> list[Column[str] | Column[int]]:
    return [Column("room_id", Text, primary_key=True), Column("game", Integer, primary_key=True)]


people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("key_offered", Boolean, nullable=False),
    # Set while their rooms and results are being moved, so that an interrupted merge is finished.
    Column("merged_into", Text, index=True),
    Column("face", Text),
)

# Random ids and nothing else, so that a restore can forget again whoever was forgotten since its backup.
former_people = Table(
    "former_people",
    metadata,
    Column("id", Text, primary_key=True),
    # Whom they became, or null once forgotten.
    Column("merged_into", Text),
)

# These three hold only the hashes of their secrets, so a copy of the database lets nobody in.
browsers = Table(
    "browsers",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    # Their key, encrypted with this browser's cookie.
    Column("sealed_key", Text),
)

recovery_keys = Table(
    "recovery_keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
)

transfers = Table(
    "transfers",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("rules", Text, nullable=False),
)

practice = Table(
    "practice",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("step", Integer),
    Column("climbed", Integer, nullable=False),
    Column("run", Integer, nullable=False),
    Column("best_run", Integer, nullable=False),
    # The positions that wait for an answer, one for each topic.
    Column("asked", Text, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("code", Text, unique=True),
    Column("invite", Text, unique=True),
    Column("claim_at", Double, index=True),
    Column("saved_at", Double),
)

# Everyone whom a room has ever known, watchers too, so that "Forget me" finds every mention of them.
room_people = Table(
    "room_people",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("room_id", Text, primary_key=True, index=True),
)

games = Table(
    "games",
    metadata,
    *_game_key(),
    Column("record", Text, nullable=False),
    Column("played_at", Double, nullable=False),
    # Rises with each change to the record, so that of two documents of a game the later is known.
    Column("version", Integer, nullable=False, server_default="0"),
    # For a copy that was brought in, the table where it was played.
    Column("origin", Text, index=True),
)

# One person's part in one game: all that their list and its figures need, with one person's rows together.
participants = Table(
    "participants",
    metadata,
    Column("person_id", Text, primary_key=True),
    *_game_key(),
    Column("kind", Text, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("seated", Boolean, nullable=False),
    Column("seat", Integer),
    Column("named", Text, nullable=False),
    Column("hands", Integer, nullable=False),
    Column("bids_made", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("played_most", Boolean, nullable=False, server_default=text("FALSE")),
    # Of the computers, if they were the only rivals.
    Column("level", Text),
    Index("ix_participants_game", "room_id", "game"),
    Index("ix_participants_latest", "person_id", "played_at"),
    sqlite_with_rowid=False,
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
    # Its line of the score sheet, so that no deal is replayed to show one. Null if the deal was damaged.
    Column("line", Text),
)

_UNSOLVED = text("unsolved_since IS NOT NULL")

hands_played = Table(
    "hands_played",
    metadata,
    *_game_key(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("bid", Integer, nullable=False),
    Column("taken", Integer, nullable=False),
    Column("minded", Boolean, nullable=False),
    Column("helped", Boolean, nullable=False),
    # The coach's findings, as JSON that only it reads. They are here so that they go wherever the hand goes.
    Column("grade", Text),
    Column("faults", Text),
    Column("evidence", Text),
    # Set while the hand has a mistake that its player has yet to get right in practice.
    Column("unsolved_since", Double),
    Index("ix_hands_played_person", "person_id", "room_id", "game"),
    Index(
        "ix_hands_played_unsolved",
        "person_id",
        "unsolved_since",
        sqlite_where=_UNSOLVED,
        postgresql_where=_UNSOLVED,
    ),
)

reviews = Table(
    "reviews",
    metadata,
    *_game_key(),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("review", Text, nullable=False),
)

# The days that this server dealt for itself, before the date alone fixed the cards.
dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("notation", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("seed", BigInteger, nullable=False),
)

daily_entries = Table(
    "daily_entries",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("room_id", Text, nullable=False),
    Column("bid", Integer),
    Column("taken", Integer),
    Column("imported", Boolean, nullable=False, server_default=text("FALSE")),
    # In other people's comparisons. An imported one is not if it is of other cards, or was there already.
    Column("counts", Boolean, nullable=False, server_default=text("TRUE")),
    Column("began_at", Double, nullable=False, server_default="0"),
    Index("ix_daily_entries_results", "day", "counts", "bid", "taken"),
)

# What the computers answered when anyone first came to a position of a Daily Deal or a match.
replies = Table(
    "replies",
    metadata,
    Column("contest", Text, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("position", Text, primary_key=True),
    Column("move", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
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
    Index("ix_matches_due", "closed", "ends_at"),
)

match_attempts = Table(
    "match_attempts",
    metadata,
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
    Index("ix_match_attempts_person", "person_id", "match_id", unique=True),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    # Rises with every change to the club or its games.
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("invite", Text, nullable=False, unique=True),
)

# Members, guests and those who have asked to join.
club_people = Table(
    "club_people",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("club_id", Text, primary_key=True, index=True),
)

club_rooms = Table(
    "club_rooms",
    metadata,
    Column("room_id", Text, primary_key=True),
    Column("club_id", Text, nullable=False, index=True),
    # How many names the club had forgotten when it was given the room.
    Column("forgotten_before", Integer, nullable=False, server_default="0"),
)

club_games = Table(
    "club_games",
    metadata,
    Column("club_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("state", Text, nullable=False),
    Column("room_id", Text, index=True),
    Column("game", Integer),
    Column("import_id", Text),
)

club_imports = Table(
    "club_imports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, nullable=False, index=True),
    # The cells that were read. Emptied once confirmed, as they hold names.
    Column("sheets", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # How many games it added, or null for a draft.
    Column("added", Integer),
)
