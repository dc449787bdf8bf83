"""Background work that logs its failures, so that one table's trouble stops nothing else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ohhell.rooms.refusal import Refused
from ohhell.storage.errors import Damaged, Unavailable

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    async def run(self, what: str, work: Callable[[], Awaitable[object]]) -> None:
        """For work that must be waited for, but whose failure is only to be logged."""
        await _logged(what, work)

    def start(self, what: str, work: Callable[[], Awaitable[object]]) -> None:
        self._spawn(lambda: _logged(what, work))

    def repeat(self, what: str, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def forever() -> None:
            while True:
                await _logged(what, work)
                await asyncio.sleep(seconds)

        self._spawn(forever)

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _spawn(self, begin: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if not self._stopped:
            task = asyncio.create_task(begin())
            self._running.add(task)
            task.add_done_callback(self._running.discard)


async def _logged(what: str, work: Callable[[], Awaitable[object]]) -> None:
    try:
        await work()
    except Unavailable:
        pass  # Logged by the database. What is still due comes round again.
    except Refused as refused:
        # Only its reason, since the message could name a hidden card. A room that has closed is no fault.
        if refused.reason != "not_found":
            log.error("Refused (%s) while %s", refused.reason, what)
    except Damaged as error:
        log.error("%s", error)
    except Exception:
        log.exception("Failed while %s", what)
