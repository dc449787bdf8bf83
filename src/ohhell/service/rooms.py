"""The one write path: load, pure step, write if the version is unchanged, then announce."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from ohhell.rooms.codes import dead_link, is_code, new_key
from ohhell.rooms.command import Command
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused, no_such_table
from ohhell.rooms.room import Context, Due, Room
from ohhell.rooms.step import Step, opened, step
from ohhell.rules import BadRules
from ohhell.rules.message import say
from ohhell.storage import games, rooms
from ohhell.storage.database import Database
from ohhell.storage.errors import Conflict, Unavailable

from .outcomes import Outcomes
from .snapshot import Snapshot

log = logging.getLogger(__name__)

LEASE = 3
"""Seconds for which one node alone attends to a room, before any other may."""
MOST_TRIES = 20
CACHED_ROOMS = 5000


class Cached(NamedTuple):
    room: Room
    leased: Due | None = None
    """What this node took the lease on, if it wrote this version."""


class Rooms:
    def __init__(
        self, database: Database, outcomes: Outcomes, pace: float, clock: Callable[[], float], rng: Random
    ) -> None:
        self.database, self.pace, self.clock, self.rng = database, pace, clock, rng
        self.node = secrets.token_hex(4)
        self.on_commit: list[Callable[[Snapshot, Due | None], None]] = []
        self._cache: LRUCache[str, Cached] = LRUCache(CACHED_ROOMS)
        # Only to spare this node's own commands from colliding. The version check is what is safe.
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._outcomes = outcomes

    def snapshot(self, room: Room) -> Snapshot:
        return Snapshot(room, self._context(None))

    async def load(self, room_id: str) -> Room:
        """The room as it is stored now."""
        cached = self._cache.get(room_id)
        room = await self.database.read(rooms.load, room_id, cached.room if cached else None)
        if room is None:
            self._cache.pop(room_id, None)
            raise no_such_table()
        if cached is None or room is not cached.room:
            self._cache[room_id] = Cached(room)
        return room

    async def look(self, room_id: str, person: PersonId) -> Snapshot:
        room = await self.load(room_id)
        if not room.knows(person):
            raise no_such_table()
        return self.snapshot(room)

    async def invited_to(self, invitation: str) -> Room:
        if room_id := await self.database.read(rooms.invited_to, invitation):
            return await self.load(room_id)
        if not is_code(invitation):
            raise dead_link()
        wrong = say("No table has the code {code}. Check the letters with your host.", code=invitation)
        raise Refused("wrong_code", wrong)

    async def create(self, by: PersonId, make: Callable[[Context], Room], key: str | None = None) -> Snapshot:
        """The same key gives the same room. Raises Conflict if it keeps colliding with something stored."""
        room_id = new_key(Random(key) if key else self.rng)
        for _ in range(MOST_TRIES):
            context = self._context(by)
            if snapshot := await self._commit(opened(replace(make(context), id=room_id), context), context):
                log.info("Opened %s %s", snapshot.room.form, room_id)
                return snapshot
            with suppress(Refused):
                return await self.look(room_id, by)
        raise Conflict

    async def command(
        self, room_id: str, by: PersonId, command: Command[Any], key: str | None = None
    ) -> Snapshot:
        return await self._submit(room_id, command, by, key)

    async def submit(self, room_id: str, command: Command[Any]) -> Snapshot:
        """A command of the server's own."""
        return await self._submit(room_id, command, None, None)

    async def _submit(
        self, room_id: str, command: Command[Any], by: PersonId | None, key: str | None
    ) -> Snapshot:
        async with self._queues.setdefault(room_id, asyncio.Lock()):
            # A cached room may be stale. A write finds that out; a refusal or a repeat has to ask.
            if cached := self._cache.get(room_id):
                context = await self._context_of(command, cached.room, by, key)
                with suppress(Refused, BadRules):
                    taken = step(cached.room, command, context)
                    if taken and (saved := await self._commit(taken, context, cached.leased)):
                        return saved
            for _ in range(MOST_TRIES):
                room = await self.load(room_id)
                context = await self._context_of(command, room, by, key)
                if (taken := step(room, command, context)) is None:
                    return Snapshot(room, context)
                if saved := await self._commit(taken, context):
                    return saved
        raise Unavailable("the table is too busy")

    async def _commit(self, taken: Step, context: Context, leased: Due | None = None) -> Snapshot | None:
        row, room = rooms.row_for(taken, context.now), taken.room
        # The node that writes takes the lease on what is due next, in the same write.
        if leased is None or leased != taken.due:
            row["claim_at"] = taken.due and taken.due.at + LEASE
        try:
            if not await self.database.write(self._outcomes.store, taken, row):
                return None
        except Conflict:
            return None
        if room.closed:
            self._cache.pop(room.id, None)
        else:
            self._cache[room.id] = Cached(room, taken.due)
        snapshot = Snapshot(room, context)
        for announce in self.on_commit:
            announce(snapshot, taken.due)
        return snapshot

    async def _context_of(
        self, command: Command[Any], room: Room, by: PersonId | None, key: str | None
    ) -> Context:
        """An earlier game changes only in a step of its room, so the room's version guards it too."""
        if command.form == room.form and (number := command.earlier_game(room)):
            earlier = await self.database.read(games.stored, room.id, number)
            return self._context(by, key)._replace(earlier_game=earlier)
        return self._context(by, key)

    def _context(self, by: PersonId | None, key: str | None = None) -> Context:
        return Context(by, self.clock(), self.rng, self.pace, self.node, key)
