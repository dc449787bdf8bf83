"""An import's draft is now its cells, and what is kept of it afterwards is more than its names."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import text


def upgrade() -> None:
    """Drafts expire, as their cells were never kept. Their keepers are told to bring the file in again."""
    connection = op.get_bind()
    connection.execute(text("DELETE FROM club_imports WHERE added IS NULL"))
    for import_id, kept in connection.execute(text("SELECT id, sheets FROM club_imports")).all():
        names = None
        with suppress(ValueError):
            names = json.loads(kept)
        row = {"id": import_id, "receipt": json.dumps({"answers": names if isinstance(names, dict) else {}})}
        connection.execute(text("UPDATE club_imports SET sheets = :receipt WHERE id = :id"), row)
