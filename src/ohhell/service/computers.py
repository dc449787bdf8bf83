"""The computers' thinking."""

import logging
import traceback
from collections.abc import Callable
from random import Random
from typing import TypeVar, TypeVarTuple

from cachetools import LRUCache

from ohhell import bots
from ohhell.bots.sharp.memory import REMEMBERED, impression
from ohhell.bots.sharp.styles import Rival
from ohhell.rooms.people import PersonId
from ohhell.rules import Level, Move, SeatView
from ohhell.storage import games
from ohhell.storage.database import Database
from ohhell.storage.errors import Unavailable
from ohhell.table.table import Table
from ohhell.workers import Priority, Workers

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

LEAST_EFFORT = 0.05
KEPT_IMPRESSIONS = 5000


class Computers:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database, self._workers = database, workers
        self._impressions: LRUCache[tuple[str, int, int, PersonId], Rival] = LRUCache(KEPT_IMPRESSIONS)

    async def move(self, table: Table, seat: int) -> Move:
        assert table.game
        game = table.game
        # A single hand is played for its points: there is no game to win.
        view = game.view(seat) if table.offers.whole_game else game.deal.view(seat)
        seed = Random(f"{table.seed} {table.turn} {seat}").getrandbits(32)
        level = table.seats[seat].level
        try:
            levels = [await self._known_of(table, other, level == "sharp") for other in game.seats]
            move = await self.think(self._choose, level, view, seed, levels)
            game.move(move, seat)  # an illegal choice is a failure too
            return move
        except Unavailable:
            raise  # The move is still due when the database is back.
        except Exception as error:
            # Only the kind of error and its place: a message could quote the cards.
            log.error("The computer at table %s failed with %s", table.id, _place_of(error))
            return view.legal[0]

    async def at_full_effort(
        self, level: Level, view: SeatView, seed: int, levels: bots.Levels, priority: Priority
    ) -> Move:
        """However busy the server is."""
        threads = self._workers.cores if priority is Priority.MOVE and not self._workers.jobs(priority) else 1
        return await self._workers.run(priority, bots.choose, level, view, seed, 1, threads, levels)

    async def think(self, work: Callable[[*Args], T], *args: *Args) -> T:
        return await self._workers.run(Priority.MOVE, work, *args)

    async def _known_of(self, table: Table, number: int, remembering: bool) -> Level | Rival | None:
        """A computer's level, or what a person has shown of their style in this game."""
        assert table.game
        seat = table.seats[number]
        if seat.computer_plays or seat.person is None:
            return seat.level
        if not remembering or table.game.number == 1:
            return None
        key = table.id, table.game_number, table.game.number, seat.person
        if (rival := self._impressions.get(key)) is None:
            played = await self._database.read(
                games.deals_played, seat.person, table.id, table.game_number, REMEMBERED
            )
            hands = [deal.view(place) for deal, place in played]
            rival = self._impressions[key] = await self.think(impression, hands)
        return rival

    def _choose(self, level: Level, view: SeatView, seed: int, levels: bots.Rivals) -> Move:
        """When tables are queueing, Sharp takes fewer samples rather than keep them waiting."""
        each_core = max(self._workers.jobs(Priority.MOVE), 1) / self._workers.cores
        effort = max(LEAST_EFFORT, min(1, 2 / each_core))
        return bots.choose(level, view, seed, effort, self._threads, levels)

    @property
    def _threads(self) -> int:
        """A move with none behind it may use every core. It comes sooner, and is the same move."""
        return self._workers.cores if self._workers.jobs(Priority.MOVE) == 1 else 1


def _place_of(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name} ({frame.filename}:{frame.lineno})"
