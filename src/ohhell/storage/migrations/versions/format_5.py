"""Format 5. Each part is a module in `format_5/`."""

revision = "5"
down_revision = "4"


def upgrade() -> None:
    pass
