"""Practice keeps each person's level and runs."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "practice",
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.Column("step", sa.Integer),
        sa.Column("climbed", sa.Integer, nullable=False),
        sa.Column("run", sa.Integer, nullable=False),
        sa.Column("best_run", sa.Integer, nullable=False),
        sa.Column("asked", sa.Text, nullable=False),
    )
