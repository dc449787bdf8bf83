"""Nodes in the test's own event loop, on each kind of database, with a clock that the test can move."""

import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import pytest

from ohhell.service.node import Node
from tests.support.databases import quick_engine


class Clock:
    def __init__(self):
        self.set(datetime.now(UTC).replace(hour=12))  # far from the turn of the day

    def __call__(self):
        return time.time() + self._offset + self.ahead

    def set(self, moment):
        self._offset, self.ahead = moment.timestamp() - time.time(), 0


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def start_node(database_url, clock):
    async with AsyncExitStack() as nodes:

        async def start(zone=UTC, grades_unasked=False):
            node = Node(quick_engine(database_url), 0, zone, clock)
            if not grades_unasked:
                node.grading.start = lambda: None
            await nodes.enter_async_context(node.running())
            return node

        yield start


@pytest.fixture
async def node(start_node):
    return await start_node()
