"""Format 6. Each part is a module in `format_6/`."""

from ohhell.storage.migrations.format_6 import club_imports, daily, matches, practice, skill

revision = "6"
down_revision = "5"


def upgrade() -> None:
    matches.upgrade()
    daily.upgrade()
    practice.upgrade()
    skill.upgrade()
    club_imports.upgrade()
