"""Options that several commands share, and how a command gives up."""

import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from platformdirs import user_data_path

from ohhell.storage.errors import Unusable

if TYPE_CHECKING:
    from sqlalchemy import Engine


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def giving_up(what: str) -> Iterator[None]:
    """Fails with one line if storage does."""
    try:
        yield
    except Unusable as error:
        fail(f"{what}: {error}.")
    except OSError as error:
        fail(f"{what}: {error.strerror}: {error.filename}.")


@contextmanager
def exit_on_signal() -> Iterator[None]:
    """Makes `kill` or a closed terminal unwind as Ctrl+C does, so that temporary files are removed."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    fatal = [each for each in endings if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def as_origin(typed: str | None) -> str | None:
    """A public address as a browser would name it, from "Cards.example.org/" and the like."""
    if not typed:
        return None
    address = r"(?:(https?)://)?([\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/*"
    if not (parts := re.fullmatch(address, typed.strip().lower())):
        raise typer.BadParameter("give an address with no path, such as https://cards.example.org")
    scheme, host, port = parts.groups()
    # With a port of its own, as in "192.168.1.5:8000", it is the game itself and not a proxy with TLS.
    scheme = scheme or ("https" if port in (None, "443") else "http")
    usual_port = "443" if scheme == "https" else "80"
    return f"{scheme}://{host}" if port in (None, usual_port) else f"{scheme}://{host}:{port}"


DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="OHHELL_DATABASE",
        metavar="FILE|URL",
        help="A SQLite file, or postgresql://user@host/name.",
        show_default="SQLite in your data folder",
    ),
]
Port = Annotated[int, typer.Option(envvar="OHHELL_PORT", min=0, max=65535, help="The server's port.")]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="OHHELL_PUBLIC_URL", metavar="URL", callback=as_origin, help="The address that links carry."
    ),
]
DEFAULT_PORT = 8000


def database_address(typed: str | None) -> str:
    return typed or f"{user_data_path('ohhell', appauthor=False)}/"


def open_database(typed: str | None, create: bool = True, up_to: int | None = None) -> "Engine":
    from ohhell.storage.engine import open_engine
    from ohhell.storage.migrate import FORMAT

    with giving_up("Cannot use the database"):
        return open_engine(database_address(typed), create, FORMAT if up_to is None else up_to)


def count_of_games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
