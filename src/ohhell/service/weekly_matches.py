"""A club's weekly match. Any node closes it when its week is over, and deals the next."""

from dataclasses import dataclass
from datetime import tzinfo
from functools import partial

from sqlalchemy import Connection

from ohhell.clubs.club import Club
from ohhell.clubs.games import ClubGame
from ohhell.matches.match import Match
from ohhell.matches.results import MatchSummary
from ohhell.matches.weekly import LONGEST_WEEK, club_result, last_day, weekly_match
from ohhell.rooms.people import PersonId
from ohhell.rules import Level
from ohhell.storage import club_games, clubs, matches

from . import match_entries
from .matches import summary_of
from .rooms import Rooms
from .tasks import Tasks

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

    def start(self) -> None:
        self._tasks.repeat("looking for matches that have ended", SWEEP_SECONDS, self.sweep)

    async def sweep(self) -> None:
        now = self._rooms.clock()
        for match_id in await self._database.read(matches.due_to_close, now, now + LONGEST_WEEK):
            closing = partial(self._database.write, self._close, match_id)
            await self._tasks.run(f"closing match {match_id}", closing)

    async def of_club(self, person: PersonId, club_id: str) -> WeeklyMatch:
        return await self._database.read(_of_club, person, club_id)

    async def switch(self, person: PersonId, club_id: str, on: bool, level: Level) -> None:
        """A match that someone has begun runs to its end, against the computers that it began with."""
        await self._database.write(self._switch, person, club_id, on, level)

    def _switch(self, connection: Connection, by: PersonId, club_id: str, on: bool, level: Level) -> None:
        club = clubs.lock(connection, club_id)
        club.check_keeper(by)
        for match_id in matches.of_club(connection, club_id, 1):
            if (match := matches.lock(connection, match_id)) and not match.closed:
                if matches.attempt_count(connection, match_id) or (on and _level(match) == level):
                    matches.change(connection, match_id, next_level=level if on else None)
                    return
                matches.erase(connection, [match_id])
        if on:
            self._deal(connection, club, level)

    def _close(self, connection: Connection, match_id: str) -> None:
        """The club is locked first, as everywhere. Of several nodes, the second finds nothing to do."""
        if (match := matches.load(connection, match_id)) is None or not match.club_id:
            return
        club, match = clubs.lock(connection, match.club_id), matches.lock(connection, match_id)
        if match is None or match.closed or match.ends_at is None:
            return
        entries = match_entries.read(connection, match_id)
        if result := club_result(entries, last_day(match.ends_at, self._zone)):
            game = ClubGame(club_games.next_number(connection, club.id), "match", result)
            club_games.add(connection, club.id, game)
        if entries.attempts:
            matches.change(connection, match_id, closed=True)
        else:
            matches.erase(connection, [match_id])
        if match.next_level:
            self._deal(connection, club, match.next_level)

    def _deal(self, connection: Connection, club: Club, level: Level) -> None:
        matches.add(connection, weekly_match(club, level, self._rooms.clock(), self._zone, self._rooms.rng))


def _of_club(connection: Connection, person: PersonId, club_id: str) -> WeeklyMatch:
    clubs.load(connection, club_id).own_player(person)
    latest = [summary_of(connection, each, person) for each in matches.of_club(connection, club_id, 2)]
    current = next((summary for summary in latest if not summary.closed), None)
    match = matches.load(connection, current.id) if current else None
    previous = next((summary for summary in latest if summary.closed), None)
    return WeeklyMatch(match.next_level if match else None, current, previous)


def _level(match: Match) -> Level | None:
    return match.terms.levels[-1]
