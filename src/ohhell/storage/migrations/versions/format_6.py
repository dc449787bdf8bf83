"""Format 6. Each part is a module in `format_6/`."""

revision = "6"
down_revision = "5"


def upgrade() -> None:
    pass
