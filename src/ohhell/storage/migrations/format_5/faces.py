"""A person may choose a face."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("people", sa.Column("face", sa.Text))
