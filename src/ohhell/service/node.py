"""One running server process. Any number can share a PostgreSQL database."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import tzinfo
from random import Random

from sqlalchemy import Engine

from ohhell.rules.deal import SECURE
from ohhell.storage.database import Database
from ohhell.table.play import ComputerMove
from ohhell.table.table import Table
from ohhell.workers import Workers

from .challenges import Challenges
from .club_daily import ClubDaily
from .club_rooms import ClubRooms
from .clubs import Clubs
from .coach import Coach
from .computers import Computers
from .daily import DailyDeal
from .documents import Documents
from .games import Games
from .grading import Grading
from .health import Health
from .imports import Imports
from .matches import Matches
from .mistakes import Mistakes
from .outcomes import Outcomes
from .people import People
from .practice import Practice
from .practice_stock import Stock
from .progress import Progress
from .replies import Replies
from .rooms import Rooms
from .saved_rules import SavedRules
from .scheduler import Scheduler
from .skill import Skills
from .tasks import Tasks
from .watchers import RECHECK_SECONDS, Watchers
from .weekly_matches import WeeklyMatches

log = logging.getLogger(__name__)


class Node:
    def __init__(
        self,
        engine: Engine,
        pace: float,
        zone: tzinfo,
        clock: Callable[[], float] = time.time,
        rng: Random = SECURE,
        threads: bool = True,
    ) -> None:
        self.workers = Workers(threads)
        self.database = database = Database(engine, self.workers)
        self.tasks = Tasks()
        self.health = Health(database, self.tasks)
        self.computers = Computers(database, self.workers)
        self.replies = Replies(database, self.computers)
        self.rooms = Rooms(database, Outcomes(ClubRooms(zone)), pace, clock, rng)
        self.people = People(self.rooms)
        self.games = Games(self.rooms)
        self.saved_rules = SavedRules(database)
        self.daily = DailyDeal(self.rooms, self.games, self.computers, self.replies, zone)
        self.matches = Matches(self.rooms, self.replies, self.tasks, self.workers)
        self.weekly_matches = WeeklyMatches(self.rooms, self.tasks, zone)
        self.challenges = Challenges(self.rooms, self.matches, self.workers)
        self.documents = Documents(self.rooms, self.workers)
        self.coach = Coach(self.rooms, self.games, self.daily, self.workers)
        self.clubs = Clubs(self.rooms, zone, self.workers)
        self.imports = Imports(self.rooms, self.clubs, self.workers)
        self.club_daily = ClubDaily(database, self.daily, self.coach)
        self.grading = Grading(self.rooms, self.tasks, self.workers)
        self.skill = Skills(database, self.grading, self.workers)
        self.mistakes = Mistakes(database, self.games, self.workers, rng)
        self.progress = Progress(database, self.games, self.daily, self.grading, self.skill, self.mistakes)
        stock = Stock(self.workers, self.tasks, rng)
        self.practice = Practice(database, self.mistakes, self.skill.of, stock, self.workers, rng)
        self.watchers = Watchers(self.rooms, self.tasks)
        self.scheduler = Scheduler(self.rooms, self.tasks, self._computer_move)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as closing:
            closing.callback(self.workers.close)
            closing.push_async_callback(self.database.close)
            closing.callback(self.coach.close)
            # Before anyone is served, as a restored backup may hold names that were forgotten.
            await self.tasks.run("finishing merges and erasures", self.people.finish_interrupted)
            self.health.start()
            self.grading.start()
            self.watchers.start()
            self.scheduler.start()
            self.weekly_matches.start()
            if self.database.engine.name == "postgresql" and self.workers.threads:
                closing.callback(self._listen_to_other_nodes())
                self.tasks.repeat(
                    "checking who is at each browser", RECHECK_SECONDS, self.watchers.recheck_browsers
                )
            try:
                yield
            finally:
                await self.tasks.stop()
        log.info("Stopped. Every game is saved.")

    def _listen_to_other_nodes(self) -> Callable[[], None]:
        # Imported here, so that a family's SQLite server does not load the PostgreSQL driver.
        from ohhell.storage.notify import Notifier

        soon = asyncio.get_running_loop().call_soon_threadsafe
        notifier = Notifier(self.database.engine, lambda versions: soon(self.watchers.heard, versions))
        self.rooms.on_commit.append(lambda saved, _: notifier.tell(saved.room.id, saved.room.version))
        return notifier.close

    async def _computer_move(self, table: Table, seat: int) -> ComputerMove:
        if table.match:
            move = await self.matches.reply(table, seat)
        elif table.day and table.game:
            move = await self.daily.reply(await self.daily.deal_of(table.day), table.game.deal)
        else:
            move = await self.computers.move(table, seat)
        return ComputerMove(game=table.game_number, turn=table.turn, seat=seat, move=move)
