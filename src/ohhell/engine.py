"""The app inside a browser. This does uvicorn's job, for the Web Worker in `client/src/engine/`."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from datetime import timedelta, timezone
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI
from starlette.types import Message

from ohhell.service.node import Node
from ohhell.storage.engine import open_alone
from ohhell.web.app import create_app
from ohhell.web.cookie import COOKIE
from ohhell.web.site import Site

log = logging.getLogger(__name__)

# The database is this browser's alone, so its token has nothing to keep secret.
OWN_TOKEN = "0" * 40

Headers = Sequence[Sequence[str]]


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Socket:
    """A page's end of a WebSocket."""

    def __init__(self) -> None:
        self.incoming: asyncio.Queue[Message] = asyncio.Queue()
        self.incoming.put_nowait({"type": "websocket.connect"})

    def send(self, text: str) -> None:
        self.incoming.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self.incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})


class Engine:
    """It can be stopped and started again, so that a tab which is out of sight holds no database."""

    def __init__(self, file: str) -> None:
        self._file = Path(file)
        self._app: FastAPI | None = None
        self._running = AsyncExitStack()

    async def start(self) -> None:
        phones_zone = timezone(timedelta(seconds=time.localtime().tm_gmtoff))
        node = Node(open_alone(self._file), 1, phones_zone, threads=False)
        await self._running.enter_async_context(node.running())
        self._app = self._app or create_app(node, Site(), with_clubs=False)
        self._app.state.node = node

    async def stop(self) -> None:
        await self._running.aclose()

    async def request(self, method: str, url: str, headers: Headers, body: bytes) -> Reply:
        assert self._app
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": bytes(body)})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._app(_scope("http", url, headers) | {"method": method}, incoming.get, send)
        except Exception:  # Starlette has answered with a 500.
            log.exception("Failed while answering a request")
        start, *parts = sent
        answered = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        return Reply(start["status"], answered, b"".join(part["body"] for part in parts))

    @staticmethod
    def new_socket() -> Socket:
        return Socket()

    async def serve(self, socket: Socket, url: str, heard: Callable[[str], None]) -> int:
        """Until either end closes it. Gives the code that it was closed with."""
        assert self._app
        code = 1000

        async def send(message: Message) -> None:
            nonlocal code
            if message["type"] == "websocket.send":
                heard(message["text"])
            elif message["type"] == "websocket.close":
                code = message.get("code", code)
                socket.close()

        try:
            await self._app(_scope("websocket", url, []), socket.incoming.get, send)
        except Exception:
            log.exception("Failed while serving a socket")
        return code


def _scope(kind: str, url: str, headers: Headers) -> dict[str, object]:
    address = urlsplit(url)
    named = [*headers, ("host", address.netloc), ("cookie", f"{COOKIE}={OWN_TOKEN}")]
    return {
        "type": kind,
        "scheme": address.scheme,
        "path": unquote(address.path),
        "query_string": address.query.encode(),
        "headers": [(name.encode(), value.encode("latin-1")) for name, value in named],
        "client": ("127.0.0.1", 0),
    }
