"""The computers' thinking."""

import logging
import traceback
from collections.abc import Callable
from random import Random
from typing import TypeVar, TypeVarTuple

from ohhell import bots
from ohhell.rules import Level, Move, SeatView
from ohhell.table.table import Table
from ohhell.workers import Priority, Workers

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

LEAST_EFFORT = 0.05


class Computers:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def move(self, table: Table, seat: int) -> Move:
        assert table.game
        game = table.game
        # A single hand is played for its points: there is no game to win.
        view = game.view(seat) if table.offers.whole_game else game.deal.view(seat)
        seed = Random(f"{table.seed} {table.turn} {seat}").getrandbits(32)
        seats = (table.seats[other] for other in game.seats)
        levels = tuple(other.level if other.computer_plays else None for other in seats)
        try:
            move = await self.think(self._choose, table.seats[seat].level, view, seed, levels)
            game.move(move, seat)  # an illegal choice is a failure too
            return move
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

    def _choose(self, level: Level, view: SeatView, seed: int, levels: bots.Levels) -> Move:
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
