"""An attempt at a Daily Deal has the time that it began, and an imported one can be in the comparison.

The computers' replies join those of matches, whose table must be there already.
"""

from alembic import op
from sqlalchemy import Boolean, Column, Double, text


def upgrade() -> None:
    day = "to_char(day, 'YYYY-MM-DD')" if op.get_bind().dialect.name == "postgresql" else "day"
    op.execute(
        "INSERT INTO replies (contest, hand, position, move) "
        f"SELECT 'daily ' || {day}, 1, position, move FROM daily_replies"
    )
    op.drop_table("daily_replies")
    op.add_column("daily_entries", Column("counts", Boolean, nullable=False, server_default=text("TRUE")))
    op.add_column("daily_entries", Column("began_at", Double, nullable=False, server_default="0"))
    # Its last move is the nearest time that was kept.
    op.execute(
        "UPDATE daily_entries SET counts = NOT imported, began_at = COALESCE("
        "(SELECT MIN(played_at) FROM games WHERE games.room_id = daily_entries.room_id), 0)"
    )
    op.drop_index("ix_daily_entries_results", "daily_entries")
    op.create_index("ix_daily_entries_results", "daily_entries", ["day", "counts", "bid", "taken"])
