"""Format 2: a finished deal says which of its moves a computer made."""

from alembic import op
from sqlalchemy import Column, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("deals", Column("by_computer", Text, nullable=False, server_default="[]"))
