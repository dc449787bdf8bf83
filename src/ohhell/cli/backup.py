"""`ohhell backup` and `ohhell restore`. A backup is one SQLite file, whichever database it came from."""

import shutil
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from .options import DatabaseUrl, fail, open_database

if TYPE_CHECKING:
    from sqlalchemy import Engine


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(help="The file to write, or a folder for it.", show_default="a dated name"),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Save every game to one file. It is safe while people play."""
    file = (file or Path()).expanduser()
    if file.is_dir():
        file /= f"ohhell-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    if file.exists():
        fail(f"{file} already exists. Choose another name.")
    try:
        # Built beside its place and moved in whole, so that half a backup never passes for one.
        with TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "backup.db")
            # In the format that it has, so that the release that wrote it can open both afterwards.
            source = open_database(database, create=False, up_to=0)
            games = _copy(source, open_database(f"sqlite:///{draft}", up_to=_format_of(source)))
            draft.chmod(0o600)
            draft.replace(file)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    print(f"Saved {games} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `ohhell backup`.", exists=True, dir_okay=False)],
    database: DatabaseUrl = None,
) -> None:
    """Put a backup into an empty database, SQLite or PostgreSQL."""
    # From a copy, as opening an older backup upgrades it.
    with TemporaryDirectory() as folder:
        source = open_database(f"sqlite:///{shutil.copyfile(file, Path(folder, file.name))}", create=False)
        games = _copy(source, open_database(database))
    print(f"Restored {games}.")


def _format_of(engine: "Engine") -> int:
    from ohhell.storage.migrate import stored_format

    with engine.connect() as connection:
        return stored_format(connection)


def _copy(source: "Engine", target: "Engine") -> str:
    from ohhell.storage.copying import copy_everything
    from ohhell.storage.errors import Unusable

    try:
        games = copy_everything(source, target)
    except Unusable as error:
        fail(f"Cannot copy into {target.url.database}: {error}.")
    finally:
        source.dispose()
        target.dispose()
    return "1 game" if games == 1 else f"{games:,} games"
