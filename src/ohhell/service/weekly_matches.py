"""A club's weekly match. Any node closes it when its week is over, and deals the next."""

import logging
import math
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial

from cachetools import TTLCache
from sqlalchemy import Connection

from ohhell.clubs.club import Club
from ohhell.clubs.games import ClubGame
from ohhell.matches.results import MatchSummary
from ohhell.matches.weekly import LONGEST_WEEK, club_result, last_day, weekly_match
from ohhell.rooms.people import PersonId
from ohhell.rules import Level
from ohhell.storage import club_games, clubs, matches
from ohhell.storage.errors import Damaged
from ohhell.storage.matches import Week

from . import match_entries
from .matches import readable
from .rooms import Rooms
from .scheduler import PUT_OFF
from .tasks import Tasks

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5


@dataclass(frozen=True)
class WeeklyMatch:
    level: Level | None
    """Of the computers in each week to come. None if the weekly match is switched off."""
    current: MatchSummary | None
    previous: MatchSummary | None
    """The latest to have ended."""


class WeeklyMatches:
    def __init__(self, rooms: Rooms, tasks: Tasks, zone: tzinfo) -> None:
        self._rooms, self._database, self._tasks, self._zone = rooms, rooms.database, tasks, zone
        self._put_off: TTLCache[str, bool] = TTLCache(math.inf, PUT_OFF, rooms.clock)

    def start(self) -> None:
        self._tasks.repeat("looking for matches that have ended", SWEEP_SECONDS, self.sweep)

    async def sweep(self) -> None:
        now = self._rooms.clock()
        for match_id in await self._database.read(matches.due_to_close, now, now + LONGEST_WEEK):
            if match_id not in self._put_off:
                await self._tasks.run(f"closing match {match_id}", partial(self._try_to_close, match_id))

    async def of_club(self, person: PersonId, club_id: str) -> WeeklyMatch:
        return await self._database.read(_of_club, person, club_id)

    async def switch(self, person: PersonId, club_id: str, on: bool, level: Level) -> None:
        """A match that someone has begun runs to its end, against the computers that it began with."""
        await self._database.write(self._switch, person, club_id, on, level)

    def _switch(self, connection: Connection, by: PersonId, club_id: str, on: bool, level: Level) -> None:
        club = clubs.lock(connection, club_id)
        club.check_keeper(by)
        if week := matches.open_week(connection, club_id=club_id):
            matches.hold(connection, week.id)
            if matches.attempt_count(connection, week.id) or (on and _level(connection, week) == level):
                matches.change(connection, week.id, next_level=level if on else None)
                return
            matches.erase(connection, [week.id])
        if on:
            self._deal(connection, club, level)

    async def _try_to_close(self, match_id: str) -> None:
        try:
            await self._database.write(self._close, match_id)
        except Damaged:  # Its club's row. It is logged now and then, and the week counts once that is mended.
            self._put_off[match_id] = True
            raise

    def _close(self, connection: Connection, match_id: str) -> None:
        """The club is locked first, as everywhere. Of several nodes, the second finds nothing to do."""
        if (week := matches.open_week(connection, id=match_id)) is None:
            return
        club = clubs.lock(connection, week.club_id)
        matches.hold(connection, match_id)
        if (week := matches.open_week(connection, id=match_id)) is None:
            return
        try:
            self._record(connection, week)
        except Damaged as error:
            log.error("%s, so that week counts for nothing in its club", error)
        if matches.attempt_count(connection, match_id):
            matches.change(connection, match_id, closed=True)
        else:
            matches.erase(connection, [match_id])
        if week.next_level:
            self._deal(connection, club, week.next_level)

    def _record(self, connection: Connection, week: Week) -> None:
        if result := club_result(match_entries.read(connection, week.id), last_day(week.ends_at, self._zone)):
            game = ClubGame(club_games.next_number(connection, week.club_id), "match", result)
            club_games.add(connection, week.club_id, game)

    def _deal(self, connection: Connection, club: Club, level: Level) -> None:
        matches.add(connection, weekly_match(club, level, self._rooms.clock(), self._zone, self._rooms.rng))


def _of_club(connection: Connection, person: PersonId, club_id: str) -> WeeklyMatch:
    clubs.load(connection, club_id).own_player(person)
    latest = readable(connection, matches.of_club(connection, club_id, 2), person)
    current = next((summary for summary in latest if not summary.closed), None)
    previous = next((summary for summary in latest if summary.closed), None)
    week = matches.open_week(connection, club_id=club_id)
    return WeeklyMatch(week.next_level if week else None, current, previous)


def _level(connection: Connection, week: Week) -> Level | None:
    try:
        match = matches.load(connection, week.id)
    except Damaged:
        return None
    return match.terms.levels[-1] if match else None
