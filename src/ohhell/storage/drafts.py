"""A copy of a database is built in a folder beside its place, so that half of one is never taken for it."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from . import sqlite_file

NAME = "draft.db"


@contextmanager
def draft_in(folder: Path, prefix: str) -> Iterator[Path]:
    """Where to build it. Drafts with this prefix that a killed process left behind are cleared away first."""
    for earlier in folder.glob(f"{prefix}*"):
        if not sqlite_file.in_use(earlier / NAME):
            shutil.rmtree(earlier, ignore_errors=True)
    with TemporaryDirectory(prefix=prefix, dir=folder) as made:
        draft = Path(made, NAME).absolute()
        with closing(sqlite_file.mark_in_use(draft)):
            yield draft
