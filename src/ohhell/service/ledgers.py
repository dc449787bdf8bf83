"""Clubs' ledgers: each is worked out once for each version of its club, and kept for the next reader."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from cachetools import LRUCache

from ohhell.clubs.club import no_such_club
from ohhell.clubs.ledger import Ledger, PackedLedger, answer, work_out
from ohhell.rooms.people import PersonId
from ohhell.storage import club_games, clubs
from ohhell.storage.database import Database
from ohhell.workers import Priority, Workers

T = TypeVar("T")
Args = TypeVarTuple("Args")

KEPT_BYTES = 64_000_000
SMALL = 200_000
"""Bytes of games, about a thousand. Fewer are dealt with sooner than a process can start."""


class Ledgers:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database, self._workers = database, workers
        self._kept: LRUCache[str, PackedLedger] = LRUCache(KEPT_BYTES, _weight)

    async def current(self, member: PersonId, club_id: str) -> PackedLedger:
        version = await self._database.read(clubs.version, club_id)
        if version is None:
            raise no_such_club()
        ledger = self._kept.get(club_id)
        if ledger is None or ledger.version != version:
            (await self._database.read(clubs.load, club_id)).own_player(member)
            begin = partial(self._work_out, member, club_id)
            ledger = await self._workers.share(("ledger", club_id), begin)
            if ledger.version < version:  # It was begun before the latest change.
                return await self.current(member, club_id)
        ledger.summary.club.own_player(member)
        return ledger

    async def ask(
        self, member: PersonId, ledger: PackedLedger, question: Callable[[Ledger, *Args], T], *args: *Args
    ) -> T:
        """For whatever needs the games themselves. The question and its answer must be picklable."""
        job = partial(answer, ledger.packed, question, *args)
        return await self._workers.run_for(member, _priority(len(ledger.packed)), job)

    async def _work_out(self, member: PersonId, club_id: str) -> PackedLedger:
        earlier = self._kept[club_id].packed if club_id in self._kept else b""
        priority = _priority(await self._database.read(club_games.size, club_id))
        async with self._workers.turn(member, priority):
            stored = await self._database.read(club_games.stored, club_id)
            ledger = await self._workers.run(priority, work_out, stored, earlier)
        self._kept[club_id] = ledger
        return ledger


def _priority(size: int) -> Priority:
    return Priority.QUICK if size < SMALL else Priority.PROCESS


def _weight(ledger: PackedLedger) -> int:
    """Its summary takes about as much room again."""
    return min(2 * len(ledger.packed) + 10_000, KEPT_BYTES)
