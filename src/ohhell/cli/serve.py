"""`ohhell serve`."""

import errno
import gc
import logging
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from datetime import tzinfo
from ipaddress import ip_network
from threading import Thread
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

import typer
from tzlocal import get_localzone

from .options import DEFAULT_PORT, DatabaseUrl, Port, PublicUrl, fail, open_database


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
            help="Proxies whose forwarded headers are believed: addresses or networks, with commas between.",
        ),
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option(
            envvar="OHHELL_TIMEZONE",
            help="Whose midnight turns the Daily Deal, such as Europe/Rome.",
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
    zone, proxies = _time_zone(timezone), _networks(trusted_proxy or "")
    listener, engine = _listen(host, port), open_database(database)

    # Imported here, so that the other commands start quickly.
    import uvicorn

    from ohhell.service.node import Node
    from ohhell.storage.database import Database
    from ohhell.web.app import create_app
    from ohhell.web.limits import LARGEST_MESSAGE
    from ohhell.web.site import Site

    from .welcome import local_address, welcome

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("ohhell").setLevel(logging.INFO)
    site = Site(" ".join(title.split()).rstrip("!") or "Oh Hell", public_url, host)
    settings = uvicorn.Config(
        create_app(Node(Database(engine), pace, zone), site),
        # Paths hold invites and transfer tokens, so requests are not logged.
        access_log=False,
        log_config=None,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    port = listener.getsockname()[1]
    welcome(site, port, engine.url)
    if browser and _on_a_desktop():
        Thread(target=webbrowser.open, args=(local_address(site, port),), daemon=True).start()
    # With thousands of sockets a full collection stalls every table, so make them small and rare.
    gc.freeze()
    gc.set_threshold(20_000, 5, 50)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(settings).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Is the game already running? If not, try: ohhell --port {port + 1}")
        fail(f"Cannot listen on {host}, port {port}: {str(error.strerror).partition(' (')[0]}.")


def _networks(typed: str) -> list[str]:
    networks = []
    for word in typed.replace(",", " ").split():
        try:
            networks.append(word if word == "*" else str(ip_network(word, strict=False)))
        except ValueError:
            fail(f"{word!r} is not an address. Name a proxy as in --trusted-proxy 127.0.0.1 or 10.0.0.0/8.")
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
