"""Real servers, real WebSocket clients for many tables, and what they measure."""

import asyncio
import gc
import statistics
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import aiohttp
import psutil
from pydantic_core import from_json
from sqlalchemy import Engine

from ohhell.storage.engine import open_engine
from tests.support.postgres import Postgres
from tests.support.server import Server

from .stock import Stocked


@contextmanager
def servers(
    count: int = 1, postgresql: bool = False, **options: Any
) -> Iterator[tuple[Engine, list[Server]]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = stack.enter_context(closing(Postgres().start())).new_database() if postgresql else None
        nodes = [
            stack.enter_context(closing(Server(folder, database=url, **options).start()))
            for _ in range(count)
        ]
        engine = open_engine(nodes[0].database)
        stack.callback(engine.dispose)
        yield engine, nodes


class Measured(NamedTuple):
    moves: int
    """Bids and cards committed, the last cards that the server plays included."""
    seconds: float
    cpu_ms: float
    """The nodes' CPU time for each move."""
    delays_ms: list[float]
    """From sending a move until the last of the table's sockets has it."""

    def __str__(self) -> str:
        cuts = statistics.quantiles(self.delays_ms, n=100)
        return (
            f"{self.moves / self.seconds:.0f} moves/s, {self.cpu_ms:.2f} ms of CPU each, on every screen in "
            f"{cuts[49]:.1f} ms (median), {cuts[98]:.1f} ms (p99), {max(self.delays_ms):.0f} ms (worst)"
        )


class Party:
    """The people at one table. Each has a socket, and neighbours use different nodes if there are several."""

    def __init__(self, table: Stocked, nodes: Sequence[Server], session: aiohttp.ClientSession) -> None:
        self._session = session
        self._urls = [f"{node.url}/api/tables/{table.id}" for node, _ in zip(cycle(nodes), table.tokens)]
        self._headers = [{"Cookie": f"ohhell={token}"} for token in table.tokens]
        self._views: list[dict[str, Any]] = [{"turn": -1, "legal": []} for _ in table.tokens]
        self._changed = asyncio.Event()
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self.readers: list[asyncio.Task[None]] = []

    @property
    def turn(self) -> int:
        return min(view["turn"] for view in self._views)

    @property
    def mover(self) -> int | None:
        return next((seat for seat, view in enumerate(self._views) if view["legal"]), None)

    async def connect(self) -> None:
        for seat, url in enumerate(self._urls):
            socket = await self._session.ws_connect(f"{url}/live", headers=self._headers[seat])
            self._sockets.append(socket)
            self.readers.append(asyncio.create_task(self._read(seat, socket)))
        await self._reach(0)

    async def move(self, seat: int) -> float:
        view, sent = self._views[seat], time.perf_counter()
        body = {"turn": view["turn"], "move": view["legal"][0]}
        await self._sockets[seat].send_json({"id": view["turn"], "command": "moves", "body": body})
        await self._reach(view["turn"] + 1)
        return 1000 * (time.perf_counter() - sent)

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async with socket:
            async for message in socket:
                heard = from_json(message.data)
                assert "reason" not in heard, heard
                if "turn" in heard:
                    self._views[seat] = heard
                    self._changed.set()

    async def _reach(self, turn: int) -> None:
        async with asyncio.timeout(30):
            while self.turn < turn:
                self._changed.clear()
                await self._changed.wait()


@asynccontextmanager
async def seated(tables: Sequence[Stocked], nodes: Sequence[Server]) -> AsyncIterator[list[Party]]:
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=60)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        parties = [Party(table, nodes, session) for table in tables]
        for start in range(0, len(parties), 20):
            await asyncio.gather(*(party.connect() for party in parties[start : start + 20]))
        # The benchmark's own garbage collection must not count as the server's delay.
        gc.collect()
        gc.freeze()
        gc.disable()
        yield parties
        gc.enable()
        for party in parties:
            for reader in party.readers:
                reader.cancel()


async def drive(parties: list[Party], nodes: Sequence[Server], rate: float, seconds: float) -> Measured:
    """Send moves on a fixed schedule, table after table, however slowly the server answers."""
    idle, delays = deque(parties), []

    async def move(party: Party, seat: int) -> None:
        delays.append(await party.move(seat))
        idle.append(party)

    turns, cpu, began = sum(party.turn for party in parties), cpu_seconds(nodes), time.perf_counter()
    async with asyncio.TaskGroup() as moving:
        for number in range(int(rate * seconds)):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            for _ in range(len(idle)):
                if (seat := idle[0].mover) is not None:
                    moving.create_task(move(idle.popleft(), seat))
                    break
                idle.rotate(-1)
    moves = sum(party.turn for party in parties) - turns
    return Measured(moves, time.perf_counter() - began, 1000 * (cpu_seconds(nodes) - cpu) / moves, delays)


def cpu_seconds(nodes: Sequence[Server]) -> float:
    return sum(sum(psutil.Process(node.process.pid).cpu_times()[:2]) for node in nodes)


def memory_kb(nodes: Sequence[Server]) -> float:
    return sum(psutil.Process(node.process.pid).memory_info().rss for node in nodes) / 1024


async def settled(nodes: Sequence[Server]) -> None:
    """Wait until the nodes have gone quiet."""
    for _ in range(30):
        before = cpu_seconds(nodes)
        await asyncio.sleep(1)
        if cpu_seconds(nodes) - before < 0.15 * len(nodes):
            return
