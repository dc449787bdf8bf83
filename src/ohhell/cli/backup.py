"""`ohhell backup`. A backup is one SQLite file, whichever database it came from."""

import os
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from .options import DatabaseUrl, count_of_games, exit_on_signal, fail, giving_up, open_database

DRAFT = "ohhell-unfinished-backup-"


def backup(
    typed: Annotated[
        str,
        typer.Argument(
            metavar="file", help="The file to write, or a folder for it.", show_default="a dated name"
        ),
    ] = ".",
    database: DatabaseUrl = None,
) -> None:
    """Save every game to one file, to keep somewhere else. It is safe while people play."""
    from ohhell.storage.copying import copy_everything
    from ohhell.storage.drafts import draft_in
    from ohhell.storage.migrate import stored_format
    from ohhell.storage.sqlite_file import count_games, seal

    file = Path(typed).expanduser()
    if file.is_dir() or typed.endswith(("/", os.sep)):
        file /= f"ohhell-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    if file.exists():
        fail(f"{file} already exists. Choose another name.")
    # In the format that it has, so that the release that wrote it can open both afterwards.
    source = open_database(database, create=False, up_to=0)
    with source.connect() as connection:
        its_format = stored_format(connection)
    try:
        with (
            exit_on_signal(),
            draft_in(file.parent, DRAFT) as draft,
            giving_up("Cannot back up the database"),
        ):
            copy_everything(source, open_database(str(draft), up_to=its_format))
            seal(draft)
            draft.replace(file)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    print(f"Saved {count_of_games(count_games(file) or 0)} to {file}.")
