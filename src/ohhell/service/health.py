"""Whether this node can serve its tables: a move needs the event loop, a reader and the writer."""

import asyncio

from ohhell.storage.database import Database
from ohhell.storage.errors import Unavailable
from ohhell.storage.health import try_loading, try_saving

from .tasks import Tasks

LONGEST_WAIT = 10.0
"""In seconds. A browser waits no longer."""


class Health:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database, self._tasks = database, tasks
        self._stalled_until = 0.0

    def start(self) -> None:
        self._tasks.start("timing the event loop", self._time_the_loop)

    async def check(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._database.write(try_saving)
                await self._database.read(try_loading)
        except TimeoutError:
            raise Unavailable("The database is not answering") from None
        if asyncio.get_running_loop().time() < self._stalled_until:
            raise Unavailable("The event loop has stalled")

    async def _time_the_loop(self) -> None:
        """A check cannot see a stall for itself, as it is not even read until the stall is over."""
        now = asyncio.get_running_loop().time
        while True:
            began = now()
            await asyncio.sleep(LONGEST_WAIT / 5)
            if now() - began > LONGEST_WAIT:
                self._stalled_until = now() + LONGEST_WAIT
