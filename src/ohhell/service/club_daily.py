"""The Daily Deal among a club's members."""

import asyncio
from contextlib import suppress
from datetime import date

from cachetools import LRUCache

from ohhell.clubs.club import Club
from ohhell.clubs.daily import DailyBoard, Entry, board, monday_of, week_table
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.storage import dailies
from ohhell.storage.database import Database

from .coach import Coach
from .daily import DailyDeal

CACHED_ACCURACIES = 5000


class ClubDaily:
    def __init__(self, database: Database, daily: DailyDeal, coach: Coach) -> None:
        self._database, self._daily, self._coach = database, daily, coach
        self._accuracies: LRUCache[str, int] = LRUCache(CACHED_ACCURACIES)

    async def board(self, club: Club, reader: PersonId, readers_day: date | None = None) -> DailyBoard:
        today = self._daily.today(readers_day)
        monday = monday_of(today)
        players = {player.member: player.number for player in club.roster if player.member}
        attempts = await self._database.read(dailies.members_attempts, list(players), monday, today)
        # As everywhere, nothing of a deal is shown to someone who may still play it for real.
        own = {each.day: each.outcome for each in attempts if each.person == reader}
        hidden = {day for day, outcome in ({today: None} | own).items() if outcome is None}
        counted = (each for each in attempts if each.counts)
        shown = [(each, each.outcome) for each in counted if each.outcome and each.day not in hidden]
        week = week_table(club, (Entry(players[each.person], outcome) for each, outcome in shown))
        if today in hidden:
            return DailyBoard(today, None, monday, week)
        todays = [(each, outcome) for each, outcome in shown if each.day == today]
        accuracies = await asyncio.gather(*(self._accuracy(each.person, each.room_id) for each, _ in todays))
        entries = (
            Entry(players[each.person], outcome, accuracy)
            for (each, outcome), accuracy in zip(todays, accuracies, strict=True)
        )
        return DailyBoard(today, board(club, entries), monday, week)

    async def _accuracy(self, person: PersonId, room_id: str) -> int | None:
        """Asking sets the coach to work, so someone who never opened their review still gets one."""
        if room_id not in self._accuracies:
            with suppress(Refused):  # They may have been forgotten this moment.
                if review := (await self._coach.review(person, room_id, game=1, number=1)).review:
                    self._accuracies[room_id] = review.accuracy
        return self._accuracies.get(room_id)
