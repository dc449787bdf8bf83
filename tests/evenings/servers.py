"""Two real nodes on one SQLite file, with their own timers and polling, in a time that the test holds.

They have no threads, so that a seed always gives the same evening.
"""

import asyncio
from contextlib import AsyncExitStack
from datetime import UTC
from selectors import DefaultSelector

from ohhell.service.node import Node
from tests.support.databases import quick_engine

PACE = 1


class Hurrying(DefaultSelector):
    """Instead of sleeping until the next timer, it moves time on."""

    elapsed = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Everything is waiting, and no timer is set"
        self.elapsed += timeout
        return []


class HeldLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._time = Hurrying()
        super().__init__(self._time)

    def time(self):
        return self._time.elapsed


class Servers:
    def __init__(self, url, rng, on_commit):
        self._url, self._rng, self._on_commit = url, rng, on_commit
        self._loop, self._clock_ahead = HeldLoop(), 1_800_000_000
        self._running = {}
        self.nodes = [self.run(self._start()) for _ in range(2)]

    def run(self, work):
        return self._loop.run_until_complete(work)

    def clock(self):
        return self._loop.time() + self._clock_ahead

    def set_clock_forward(self, seconds):
        """Timers take no notice, as on a real machine."""
        self._clock_ahead += seconds

    async def stop(self, node):
        """Without a word to its tables, as when the terminal is closed."""
        await self._running.pop(node).aclose()

    async def replace(self, node):
        self.nodes[self.nodes.index(node)] = await self._start()

    def close(self):
        for node in list(self._running):
            self.run(self.stop(node))
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self.run(asyncio.sleep(1))
        self._loop.close()

    async def _start(self):
        node = Node(quick_engine(self._url), PACE, UTC, self.clock, self._rng, threads=False)
        node.rooms.on_commit.append(lambda snapshot, _: self._on_commit(snapshot.room))
        self._running[node] = AsyncExitStack()
        await self._running[node].enter_async_context(node.running())
        return node
