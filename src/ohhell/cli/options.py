"""Options that several commands share, and how a command gives up."""

from typing import TYPE_CHECKING, Annotated, NoReturn
from urllib.parse import urlsplit

import typer
from platformdirs import user_data_path

if TYPE_CHECKING:
    from sqlalchemy import Engine


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _as_origin(typed: str | None) -> str | None:
    """A public address as a browser would name it, from "Cards.example.org/" and the like."""
    if not typed:
        return None
    url = urlsplit(typed.strip().lower() if "://" in typed else f"https://{typed.strip().lower()}")
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise typer.BadParameter("give an address with no path, such as https://cards.example.org")
    return f"{url.scheme}://{url.netloc.removesuffix(':443' if url.scheme == 'https' else ':80')}"


DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="OHHELL_DATABASE",
        metavar="URL",
        help="sqlite:///file.db or postgresql://user@host/name.",
        show_default="SQLite in your data folder",
    ),
]
Port = Annotated[int, typer.Option(envvar="OHHELL_PORT", min=0, max=65535, help="The server's port.")]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="OHHELL_PUBLIC_URL", metavar="URL", callback=_as_origin, help="The address that links carry."
    ),
]
DEFAULT_PORT = 8000


def open_database(url: str | None, create: bool = True) -> "Engine":
    from ohhell.storage.engine import open_engine
    from ohhell.storage.errors import Unusable

    usual = user_data_path("ohhell", appauthor=False) / "ohhell.db"
    try:
        return open_engine(url or f"sqlite:///{usual}", create)
    except Unusable as error:
        fail(f"Cannot use the database: {error}.")
