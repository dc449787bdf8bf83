"""Uvicorn as the game runs it: its settings, and how it starts and stops."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from threading import Timer

import uvicorn
from starlette.types import ASGIApp

from ohhell.web.limits import LARGEST_MESSAGE

from .listener import accept_forever

log = logging.getLogger(__name__)

LONGEST_STOP = 15
GC_THRESHOLDS = 200, 5, 10_000


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, listener: socket.socket, proxies: list[str]) -> None:
        settings = uvicorn.Config(
            app,
            # Paths hold invites and transfer tokens, so requests are not logged.
            access_log=False,
            log_config=None,
            server_header=False,
            forwarded_allow_ips=proxies,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            # A phone that has vanished is noticed in half a minute on average. Pings are not cheap.
            ws_ping_interval=45,
            ws_ping_timeout=10,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(settings)
        self._listener = listener
        self.on_start: list[Callable[[], None]] = []
        """Called on the event loop, once the app has started."""
        self.afterwards = ExitStack()
        """Closed once the app has stopped. Uvicorn then ends the process with the signal that it caught."""

    def run_until_stopped(self) -> None:
        # A closed terminal, unless `nohup` has said to ignore it.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        with suppress(KeyboardInterrupt):
            self.run()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        tune_collector()
        for started in self.on_start:
            started()
        http: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        protocol = partial(
            http, config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
        self._accepting = asyncio.create_task(accept_forever(self._listener, protocol))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        deadline = Timer(LONGEST_STOP, _stop_at_once)
        deadline.start()
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        await super().shutdown([self._listener])
        deadline.cancel()
        self.afterwards.close()


def tune_collector() -> None:
    """Every move replaces a table, which Python takes for growth that calls for a full collection.

    With thousands of sockets that holds up every table for half a second, and finds next to nothing.
    So young objects are collected often, in small numbers, and everything only rarely.
    """
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)


def _stop_at_once() -> None:
    log.error("Stopped without waiting any longer for the database. Every move that was shown is saved.")
    os._exit(1)
