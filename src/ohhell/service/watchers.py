"""This node's open sockets: each is given the newest view, and the room is told who is here."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from ohhell.rooms.lifecycle import ReportPresence, needs_report
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Room
from ohhell.storage import people
from ohhell.storage import rooms as stored

from .rooms import Rooms
from .snapshot import Snapshot
from .tasks import Tasks

POLL_SECONDS = 2
POLLED_AT_ONCE = 50
RECHECK_SECONDS = 5
RECHECKED_AT_ONCE = 500


class Watcher:
    """Holds only the newest view, so a slow reader skips ahead and costs nothing."""

    def __init__(self, person: PersonId, browser: str = "", is_screen: bool = False) -> None:
        self.person, self.browser, self.is_screen = person, browser, is_screen
        self.shut_out = False
        """Whether the room is no longer theirs to see."""
        self._unseen: Snapshot | None = None
        self._waiting: asyncio.Future[None] | None = None

    def offer(self, snapshot: Snapshot) -> None:
        if snapshot.room.closed or not snapshot.room.knows(self.person):
            self.shut()
        elif not self.shut_out:
            self._unseen = snapshot
            self._wake()

    def shut(self) -> None:
        self.shut_out, self._unseen = True, None
        self._wake()

    def take_view(self) -> bytes | None:
        """The newest view, unless it has been taken."""
        snapshot, self._unseen = self._unseen, None
        return snapshot.json_for(None if self.is_screen else self.person) if snapshot else None

    async def next_view(self) -> bytes | None:
        """None once they are shut out."""
        while not (view := self.take_view()) and not self.shut_out:
            self._waiting = asyncio.Future()
            await self._waiting
        return view

    def _wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)


@dataclass
class Audience:
    room: Room
    watchers: set[Watcher] = field(default_factory=set)
    reporting: bool = False

    @property
    def present(self) -> frozenset[PersonId]:
        """A big screen is nobody's presence, even in a player's own browser."""
        return frozenset(watcher.person for watcher in self.watchers if not watcher.is_screen)


class Watchers:
    def __init__(self, rooms: Rooms, tasks: Tasks) -> None:
        self._rooms, self._tasks = rooms, tasks
        self._audiences: dict[str, Audience] = {}

    def start(self) -> None:
        self._rooms.on_commit.append(lambda snapshot, _: self.announce(snapshot))
        self._tasks.repeat("polling watched tables", POLL_SECONDS, self.poll)

    @contextmanager
    def watch(self, snapshot: Snapshot, watcher: Watcher) -> Iterator[Watcher]:
        self.announce(snapshot)
        audience = self._audiences.setdefault(snapshot.room.id, Audience(snapshot.room))
        audience.watchers.add(watcher)
        watcher.offer(self._rooms.snapshot(audience.room))
        self._report_presence(audience)
        # A change may have been announced between the caller's load and now.
        self._reload(snapshot.room.id)
        try:
            yield watcher
        finally:
            audience.watchers.remove(watcher)
            self._report_presence(audience)

    def announce(self, snapshot: Snapshot) -> None:
        room = snapshot.room
        if (audience := self._audiences.get(room.id)) and room.version > audience.room.version:
            audience.room = room
            for watcher in audience.watchers:
                watcher.offer(snapshot)

    def shut_out(self, browser: str) -> None:
        for audience in self._audiences.values():
            for watcher in audience.watchers:
                if watcher.browser == browser:
                    watcher.shut()

    async def recheck_browsers(self) -> None:
        """Shut out those that have signed out, or become someone else, through another node."""
        watchers = [
            watcher
            for audience in self._audiences.values()
            for watcher in audience.watchers
            if watcher.browser
        ]
        for start in range(0, len(watchers), RECHECKED_AT_ONCE):
            some = watchers[start : start + RECHECKED_AT_ONCE]
            now_at = await self._rooms.database.read(
                people.at_browsers, [watcher.browser for watcher in some]
            )
            for watcher in some:
                if now_at.get(watcher.browser) != watcher.person:
                    watcher.shut()

    def heard(self, versions: dict[str, int]) -> None:
        """Another node says that these rooms have changed."""
        for room_id, version in versions.items():
            if (audience := self._audiences.get(room_id)) and version > audience.room.version:
                self._reload(room_id)

    async def poll(self) -> None:
        """Catch whatever was not heard, and renew this node's word for who is here."""
        watched = list(self._audiences.values())
        if not watched:
            return
        versions = await self._rooms.database.read(stored.versions, list(self._audiences))
        for number, audience in enumerate(watched, start=1):
            if number % POLLED_AT_ONCE == 0:
                await asyncio.sleep(0)
            if versions.get(audience.room.id, math.inf) > audience.room.version:
                self._reload(audience.room.id)
            self._report_presence(audience)

    def _reload(self, room_id: str) -> None:
        self._tasks.start(f"reloading table {room_id}", partial(self._catch_up, room_id))

    async def _catch_up(self, room_id: str) -> None:
        try:
            room = await self._rooms.load(room_id)
        except Refused:
            if (audience := self._audiences.get(room_id)) is None:
                return
            room = replace(audience.room, closed=True, version=audience.room.version + 1)
        self.announce(self._rooms.snapshot(room))
        if audience := self._audiences.get(room_id):
            self._report_presence(audience)

    def _report_presence(self, audience: Audience) -> None:
        if audience.reporting:
            return
        room = audience.room
        if needs_report(room, self._rooms.node, audience.present, self._rooms.clock()):
            audience.reporting = True
            self._tasks.start(f"reporting who is at table {room.id}", partial(self._report, audience))
        elif not audience.watchers and self._audiences.get(room.id) is audience:
            del self._audiences[room.id]

    async def _report(self, audience: Audience) -> None:
        try:
            # Announced even if it changed nothing, or a stale copy would call for the same report for ever.
            self.announce(await self._rooms.submit(audience.room.id, ReportPresence(people=audience.present)))
        finally:
            audience.reporting = False
        self._report_presence(audience)
