"""What the host reads when the server starts."""

import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import segno
from sqlalchemy import URL

from ohhell.storage.backups import Backups
from ohhell.storage.engine import file_of
from ohhell.storage.sqlite_file import beside, count_games
from ohhell.web.site import Site, is_local, lan_addresses

NEW_ADDRESS = """
The address has changed: last time it was {last}.
No game is lost, but at the new address each player starts as a stranger.
To get their games back, they choose "I have a key" on the home page.
For anyone without a key, `ohhell transfer NAME` prints a link that does the same.
"""


def local_address(site: Site, port: int) -> str:
    host = "localhost" if site.listens_on in ("0.0.0.0", "::") else site.listens_on
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_addresses(site: Site, port: int) -> list[str]:
    """Where other people's phones reach the server, the likeliest first."""
    return (
        [site.public_url]
        if site.public_url
        else [f"http://{host}:{port}" for host in lan_addresses(site.listens_on)]
    )


def print_qr_code(link: str) -> None:
    # Its block characters cannot be written to a log file in every encoding.
    compact = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(link).terminal(compact=compact, border=2)


def welcome(site: Site, port: int, database: URL) -> None:
    shared = shared_addresses(site, port)
    print(f"\n{site.title} is ready.\n\n  On this computer:  {local_address(site, port)}")
    for address in shared:
        print(f"  On a phone:        {address}")
    print()
    if shared:
        print_qr_code(shared[0])
    elif is_local(site.listens_on):
        print("Only this computer can open it, or a proxy on it. For phones, start without --host.")
    else:
        print("Only this computer can open it, as it is on no network.")
    if file := file_of(database):
        print(f"\nGames are kept in {file}, and backed up beside it.")
        _point_to_lost_games(file)
        _tell_of_new_address(beside(file, ".address"), shared)
    else:
        print(f"\nGames are kept in PostgreSQL ({database.database}). Backing it up is up to you.")
    print("Press Ctrl+C to stop.", flush=True)


def _point_to_lost_games(file: Path) -> None:
    backups = Backups(file)
    if not count_games(file) and any(count_games(backup.file) for backup in backups.newest_first()):
        print(f"\nIt holds no games, but a backup does, in {backups.folder}.")
        print("To get them back, stop and run: ohhell restore\n")


def _tell_of_new_address(note: Path, shared: list[str]) -> None:
    """A browser keeps its cookie for one host's name or address, whatever the port."""
    if not shared:
        return
    with suppress(OSError, ValueError):  # A full disk, say, must not stop the start.
        last = note.read_text(encoding="utf-8") if note.exists() else ""
        if last and urlsplit(last).hostname not in (urlsplit(address).hostname for address in shared):
            print(NEW_ADDRESS.format(last=last))
        note.write_text(shared[0], encoding="utf-8")
