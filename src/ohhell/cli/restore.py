"""`ohhell restore`: going back to an automatic backup, or to a file from `ohhell backup`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ohhell.storage import sqlite_file
from ohhell.storage.backups import Backup, Backups
from ohhell.storage.errors import Unusable

from .options import (
    DatabaseUrl,
    count_of_games,
    database_address,
    exit_on_signal,
    fail,
    giving_up,
    open_database,
)

KINDS = {"daily": "", "upgrade": "from before an upgrade", "replaced": "what a restore replaced"}


def restore(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="A backup. Leave it out to choose among the automatic ones.", exists=True, dir_okay=False
        ),
    ] = None,
    database: DatabaseUrl = None,
) -> None:
    """Go back to a backup. Whatever it replaces is kept."""
    from ohhell.storage.engine import file_of, read_address

    with exit_on_signal(), giving_up("Cannot restore"):
        if live := file_of(read_address(database_address(database))):
            _refuse_if_in_use(live)
            _replace(Backups(live), file or _choose(Backups(live)))
        elif file:
            _load_into_postgresql(file, database)
        else:
            fail("PostgreSQL has no automatic backups. Name a file from `ohhell backup`, or use your own.")


def _refuse_if_in_use(live: Path) -> None:
    if sqlite_file.in_use(live):
        fail(f"A server is using {live}. Stop it, and then restore.")


def _choose(backups: Backups) -> Path:
    listed = {str(number): backup for number, backup in enumerate(backups.newest_first(), 1)}
    if not listed:
        fail(f"There are no backups in {backups.folder}. If the server has --database, give the same here.")
    print(f"The backups in {backups.folder}:\n")
    likeliest = None
    for number, backup in listed.items():
        games = sqlite_file.count_games(backup.file)
        print(f"  {number:>2}  {_described(backup, games)}")
        if not likeliest and games and backup.kind != "replaced":
            likeliest = number
    chosen = typer.prompt("\nGo back to which?", default=likeliest).strip(" .")
    if chosen not in listed:
        fail(f"{chosen!r} is not a number from the list. Nothing has changed.")
    return listed[chosen].file


def _described(backup: Backup, games: int | None) -> str:
    holds = "damaged" if games is None else count_of_games(games)
    return f"{backup.made:%a %d %b %Y, %H:%M}  {holds:>12}  {KINDS[backup.kind]}".rstrip()


def _replace(backups: Backups, file: Path) -> None:
    """It keeps its format, so that a host can go back to the release that wrote it."""
    with backups.draft() as draft:
        games = _copy_checked(file, draft)
        _refuse_if_in_use(backups.database)
        replaced = backups.put_in_place(draft)
    print(f"Restored {count_of_games(games)}. Start the server again to play.")
    if replaced:
        print(f"The database that was there is kept as {replaced.file}. To undo this, restore that.")


def _load_into_postgresql(file: Path, database: str | None) -> None:
    from ohhell.storage.copying import copy_everything

    # From a copy, as opening an older backup upgrades it.
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.db")
        games = _copy_checked(file, draft)
        copy_everything(open_database(str(draft)), open_database(database))
    print(f"Restored {count_of_games(games)}.")


def _copy_checked(file: Path, draft: Path) -> int:
    """Copy a backup, make sure that it is whole and that this release can read it, and count its games."""
    from ohhell.storage.engine import open_engine

    sqlite_file.copy(file, draft)
    with giving_up(f"Cannot restore {file}"):
        sqlite_file.seal(draft)
        if (games := sqlite_file.count_games(draft)) is None:
            raise Unusable("it holds no Oh Hell games")
        open_engine(str(draft), create=False, up_to=0).dispose()
    return games
