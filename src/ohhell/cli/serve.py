"""`ohhell serve`."""

import logging
import os
import sys
import webbrowser
from datetime import tzinfo
from functools import partial
from ipaddress import ip_network
from threading import Thread
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

import typer
from tzlocal import get_localzone

from .listener import listen
from .options import DEFAULT_PORT, DatabaseUrl, Port, PublicUrl, fail, open_database

# The last is how IPv4's loopback looks to a server that listens on "::".
LOOPBACK = "127.0.0.1", "::1", "::ffff:127.0.0.1"


def serve(
    host: Annotated[
        str, typer.Option(envvar="OHHELL_HOST", help="Where to listen. 127.0.0.1 keeps it to this computer.")
    ] = "0.0.0.0",
    port: Port = DEFAULT_PORT,
    database: DatabaseUrl = None,
    pace: Annotated[
        float,
        typer.Option(envvar="OHHELL_PACE", min=0, max=100, help="A factor on every pause; 0 removes them."),
    ] = 1,
    public_url: PublicUrl = None,
    trusted_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="OHHELL_TRUSTED_PROXY",
            metavar="ADDRESSES",
            help="Proxies on other computers: their addresses or networks, with commas between.",
        ),
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option(
            envvar="OHHELL_TIMEZONE",
            help="The time zone that dates a club's games, such as Europe/Rome.",
            show_default="this computer's",
        ),
    ] = None,
    title: Annotated[
        str, typer.Option(envvar="OHHELL_TITLE", help='What the game is called, such as "Oh Heck".')
    ] = "Oh Hell",
    browser: Annotated[
        bool, typer.Option(envvar="OHHELL_BROWSER", help="Open the game when run from a desktop terminal.")
    ] = True,
) -> None:
    """Start the game server."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("ohhell").setLevel(logging.INFO)
    zone, proxies = _time_zone(timezone), [*LOOPBACK, *_networks(trusted_proxy or "")]
    _load_sharp()
    listener, engine = listen(host, port), open_database(database)

    # Imported here, so that the other commands start quickly.
    from ohhell.service.node import Node
    from ohhell.storage.engine import file_of
    from ohhell.storage.maintenance import CHECKPOINT_SECONDS, Maintenance
    from ohhell.web.app import create_app
    from ohhell.web.site import Site, plain_title
    from ohhell.workers import Priority

    from .server import Server
    from .welcome import local_address, welcome

    site = Site(plain_title(title), public_url, host)
    node = Node(engine, pace, zone)
    server = Server(create_app(node, site), listener, proxies)
    port = listener.getsockname()[1]
    welcome(site, port, engine.url)
    if file := file_of(engine.url):
        maintenance = Maintenance(file)
        run = partial(node.workers.run, Priority.BULK, maintenance.run)
        server.on_start.append(lambda: node.tasks.repeat("maintaining the database", CHECKPOINT_SECONDS, run))
        server.afterwards.callback(maintenance.close)
    if browser and _on_a_desktop():
        Thread(target=webbrowser.open, args=(local_address(site, port),), daemon=True).start()
    server.run_until_stopped()


def _load_sharp() -> None:
    from ohhell import bots

    try:
        bots.warm_up()
    except (bots.KernelError, bots.BadWeights) as error:
        fail(str(error))


def _networks(typed: str) -> list[str]:
    networks = []
    for word in typed.replace(",", " ").replace("*", "0.0.0.0/0 ::/0").split():
        try:
            networks.append(str(ip_network(word, strict=False)))
        except ValueError:
            fail(f"{word!r} is not an address. Name a proxy as in --trusted-proxy 10.0.0.2 or 10.0.0.0/8.")
    return networks


def _time_zone(typed: str | None) -> tzinfo:
    if not typed:
        try:
            return get_localzone()
        except (LookupError, ValueError):
            fail(
                "This computer's time zone has no usual name. Give one, as in: ohhell --timezone Europe/Rome"
            )
    wanted = "_".join(typed.lower().split())
    for name in available_timezones():
        if name.lower() == wanted:
            return ZoneInfo(name)
    fail(f"There is no time zone called {typed!r}. Use a name such as Europe/Rome or America/New_York.")


def _on_a_desktop() -> bool:
    has_screen = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.stdout.isatty() and has_screen and not os.getenv("SSH_CONNECTION")
