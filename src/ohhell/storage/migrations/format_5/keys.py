"""A browser can keep a sealed copy of its key. Earlier keys have none, as only their hashes exist."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("browsers", sa.Column("sealed_key", sa.Text))
