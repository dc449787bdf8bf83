"""Listening for connections, and going on listening whatever happens to one of them."""

import asyncio
import errno
import logging
import socket
import sys
import time
from collections.abc import Callable

from .options import fail

log = logging.getLogger(__name__)

MOST_FILES_ON_MACOS = 10_240
SECONDS_BETWEEN_WARNINGS = 60


def listen(host: str, port: int) -> socket.socket:
    _allow_more_open_files()
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except ValueError:
        fail(f"Cannot listen on {host}, as this computer has no IPv6. Start without --host.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Is the game already running? If not, try: ohhell --port {port + 1}")
        fail(f"Cannot listen on {host}, port {port}: {str(error.strerror).partition(' (')[0]}.")


async def accept_forever(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """In place of the event loop's own server.

    On Windows that closes for good when a phone drops while connecting (CPython issue 93821), and
    uvloop's resets connections without a word when no file can be opened.
    """
    loop, warn_from = asyncio.get_running_loop(), time.monotonic()
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE) and time.monotonic() >= warn_from:
                log.error("New connections must wait: this system's limit on open files is reached.")
                warn_from = time.monotonic() + SECONDS_BETWEEN_WARNINGS
            await asyncio.sleep(0.01)


def _allow_more_open_files() -> None:
    """Each connection is one, and the usual limit is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = min(ceiling, MOST_FILES_ON_MACOS) if sys.platform == "darwin" else ceiling
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, most), ceiling))
