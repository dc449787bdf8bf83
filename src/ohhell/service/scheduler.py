"""Giving each room attention when it is due. No node owns a room, so a restart needs no recovery."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from ohhell.rooms.command import Command
from ohhell.rooms.lifecycle import Tick, next_due
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Due, Room
from ohhell.storage import rooms as stored
from ohhell.storage.errors import Damaged

from .rooms import LEASE, Rooms
from .tasks import Tasks

SWEEP_SECONDS = 1
LONGEST_TIMER = 900
"""Anything later is left to the sweep, so that sleeping rooms take no memory."""
CLOCK_JUMP = 5
PUT_OFF = 600


class Scheduler:
    def __init__(
        self, rooms: Rooms, tasks: Tasks, think: Callable[[Any, int], Awaitable[Command[Any]]]
    ) -> None:
        self._rooms, self._tasks, self._think = rooms, tasks, think
        self._timers: dict[str, tuple[Due, asyncio.TimerHandle]] = {}
        self._thinking: set[tuple[str, Due]] = set()
        self._swept_at = math.inf  # The clock may have gone back while no node ran.

    def start(self) -> None:
        self._rooms.on_commit.append(lambda snapshot, due: self._plan(snapshot.room, due))
        self._tasks.repeat("looking for tables that are due", SWEEP_SECONDS, self.sweep)

    async def sweep(self) -> None:
        """Take up the rooms whose node has died, frozen or been restarted, or whose clock has gone back."""
        database, now = self._rooms.database, self._rooms.clock()
        if now < self._swept_at - CLOCK_JUMP:
            await database.write(stored.recall_from_future, now, now + CLOCK_JUMP)
        self._swept_at = now
        if unattended := await database.read(stored.unattended, now):
            for room_id in await database.write(stored.claim, unattended, now, now + LEASE):
                self._tasks.start(f"taking up table {room_id}", partial(self._take_up, room_id))

    async def attend(self, room: Room, due: Due) -> None:
        """Do what is due: let time pass, or think for a computer."""
        if due.seat is None:
            await self._submit(room.id, Tick())
        elif (thought := (room.id, due)) not in self._thinking:
            self._thinking.add(thought)
            try:
                await self._submit(room.id, await self._think(room, due.seat))
            finally:
                self._thinking.remove(thought)

    async def _take_up(self, room_id: str) -> None:
        room = await self._submit(room_id, Tick())
        self._plan(room, next_due(room, self._rooms.pace))

    async def _submit(self, room_id: str, command: Command[Any]) -> Room:
        try:
            return (await self._rooms.submit(room_id, command)).room
        except (Damaged, Refused):
            # Put off, so that it is logged now and then and not every few seconds.
            await self._rooms.database.write(stored.claim, [room_id], math.inf, self._rooms.clock() + PUT_OFF)
            raise

    def _plan(self, room: Room, due: Due | None) -> None:
        if planned := self._timers.get(room.id):
            if planned[0] == due and planned[0].seat is None:
                return  # As after most moves, at a table that is only waiting for people.
            self._timers.pop(room.id)[1].cancel()
        if due is None:
            return
        wait = due.at - self._rooms.clock()
        if wait <= 0:
            self._tasks.start(f"attending to table {room.id}", partial(self.attend, room, due))
        elif wait < LONGEST_TIMER:
            self._timers[room.id] = (
                due,
                asyncio.get_running_loop().call_later(wait + 0.001, self._wake, room, due),
            )

    def _wake(self, room: Room, due: Due) -> None:
        del self._timers[room.id]
        self._plan(room, due)
