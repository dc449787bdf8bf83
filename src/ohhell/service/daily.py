"""The Daily Deal: whose day it is, attempts and practice, the computers' replies, and par."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date, tzinfo
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection

from ohhell import bots
from ohhell.daily.calendar import (
    Comparison,
    Daily,
    DailyEntry,
    DailyScore,
    attempt_open,
    compare,
    day_at,
    is_today_somewhere,
)
from ohhell.daily.world import FIRST_DAY, world_deal
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import TableKind
from ohhell.rules import Deal, Level, Move
from ohhell.rules.message import say
from ohhell.storage import dailies
from ohhell.storage.errors import Conflict
from ohhell.storage.games import OwnHand
from ohhell.table.kinds import offers
from ohhell.table.opening import open_one_hand

from .computers import Computers
from .games import Games
from .replies import Replies
from .rooms import Rooms
from .snapshot import Snapshot

PAR_LEVELS: tuple[Level, ...] = ("easy", "normal", "sharp")


class ComparedScore(NamedTuple):
    room_id: str
    outcome: DailyScore
    comparison: Comparison


def deal_of(connection: Connection, day: date) -> Daily:
    return dailies.own_deal(connection, day) or world_deal(day)


class DailyDeal:
    def __init__(
        self, rooms: Rooms, games: Games, computers: Computers, replies: Replies, zone: tzinfo
    ) -> None:
        self._rooms, self._database, self._games, self._computers = rooms, rooms.database, games, computers
        self._replies, self.zone = replies, zone
        self._playing_par = asyncio.Lock()
        self._pars: LRUCache[Daily, dict[Level, DailyScore]] = LRUCache(400)

    def today(self, theirs: date | None = None) -> date:
        """The caller's own, if it is today anywhere. Otherwise the server's."""
        now = self._rooms.clock()
        return theirs if theirs and is_today_somewhere(theirs, now) else day_at(now, self.zone)

    async def own_numbers(self) -> dict[date, int]:
        """Of the days that this server dealt for itself, which it counted from its first."""
        days = await self._database.read(dailies.own_days)
        return {day: (day - days[0]).days + 1 for day in days}

    async def attempts(self, person: PersonId) -> dict[date, DailyEntry]:
        return await self._database.read(dailies.attempts, person)

    async def begin(self, person: Person, day: date | None = None) -> Snapshot:
        """Start the attempt at the caller's today, or return to it."""
        today = self.today(day)
        if day not in (None, today):
            raise Refused("bad_request", say("That day is not today anywhere. Check this device’s date."))
        if not await self._attempt(person.id, today):
            if await self._database.read(dailies.has_practised, person.id, today):
                raise Refused(
                    "not_now", say("You have seen this day’s cards in practice, so it cannot count.")
                )
            with suppress(Conflict):  # Begun in another tab at the same moment.
                return await self._open("daily", today, person, None)
        attempt = (await self.attempts(person.id))[today]
        if attempt.imported:
            raise Refused(
                "not_now", say("You have played today’s Daily Deal elsewhere, and that result stands.")
            )
        return await self._rooms.look(attempt.room_id, person.id)

    async def practise(
        self, person: Person, day: date, key: str | None = None, today: date | None = None
    ) -> Snapshot:
        if other := await self._other_deal(person.id, day):
            table = partial(open_one_hand, "practice", other.deal, other.seat, "sharp", person)
            return await self._rooms.create(person.id, table, key)
        today = self.today(today)
        has_deal = day <= today and (day >= FIRST_DAY or day in await self.own_numbers())
        if not (has_deal or await self._attempt(person.id, day)):
            raise Refused("not_found", say("There is no Daily Deal for that day."))
        await self.check_finished(person.id, day, required=day == today)
        return await self._open("practice", day, person, key)

    async def check_finished(self, person: PersonId, day: date, required: bool = False) -> None:
        """Nothing about a day's deal is shown to someone whose attempt at it is open, or still to come."""
        attempt = await self._attempt(person, day)
        if (required and attempt is None) or (attempt and attempt.outcome is None):
            raise attempt_open()

    async def result(self, person: PersonId, day: date) -> ComparedScore:
        attempt = await self._attempt(person, day)
        if attempt is None or attempt.outcome is None:
            raise Refused("attempt_open", say("The results are shown once you have played the hand."))
        everyone = Counter[DailyScore]()
        if not await self._other_deal(person, day):
            everyone.update(await self._database.read(dailies.outcomes, day))
        everyone[attempt.outcome] += not attempt.counts
        return ComparedScore(attempt.room_id, attempt.outcome, compare(attempt.outcome, everyone))

    async def practice_result(self, person: PersonId, day: date, room_id: str) -> ComparedScore:
        """Against everyone else: their own real attempt is no rival."""
        hand = await self._games.own_hand(person, room_id, game=1, number=1)
        if not offers(hand.record.kind).replay or hand.record.day != day:
            raise Refused("not_found", say("That table was not practice at this day’s deal."))
        await self.check_finished(person, day)
        others = Counter(await self._database.read(dailies.outcomes, day))
        if (attempt := await self._attempt(person, day)) and attempt.outcome and attempt.counts:
            others[attempt.outcome] -= 1
        outcome = DailyScore.of(hand.deal, hand.seat)
        return ComparedScore(room_id, outcome, compare(outcome, others))

    async def par(self, day: date, person: PersonId | None = None) -> dict[Level, DailyScore]:
        """What a few levels of computer do from the player's seat, against the same replies.

        It is of this server's deal, unless `person` played another that day.
        """
        other = await self._other_deal(person, day) if person else None
        daily = other or await self.deal_of(day)
        if daily not in self._pars:
            async with self._playing_par:
                if daily not in self._pars:
                    # Replies to another deal must not be stored as the day's.
                    contest = str(other.deal) if other else None
                    self._pars[daily] = {
                        level: await self._played_by(level, daily, contest) for level in PAR_LEVELS
                    }
        return self._pars[daily]

    async def day_of(self, hand: OwnHand) -> date | None:
        """The day whose deal it is, on this server. An imported result can be of another deal."""
        daily = await self.deal_of(hand.record.day) if hand.record.day else None
        return daily.day if daily and daily.is_played_as(hand.deal, hand.seat) else None

    async def reply(self, daily: Daily, deal: Deal, contest: str | None = None) -> Move:
        levels: bots.Levels = tuple(None if seat == daily.seat else "sharp" for seat in range(deal.players))
        return await self._replies.move(
            contest or f"daily {daily.day}", deal.view(deal.to_move), daily.seed, levels
        )

    async def deal_of(self, day: date) -> Daily:
        return await self._database.read(deal_of, day)

    async def _attempt(self, person: PersonId, day: date) -> DailyEntry | None:
        return await self._database.read(dailies.attempt, person, day)

    async def _open(self, kind: TableKind, day: date, person: Person, key: str | None) -> Snapshot:
        daily = await self.deal_of(day)
        table = partial(open_one_hand, kind, daily.deal, daily.seat, "sharp", person, day=day)
        return await self._rooms.create(person.id, table, key)

    async def _other_deal(self, person: PersonId, day: date) -> Daily | None:
        """The deal of their imported result, if it is not this server's."""
        attempt = await self._attempt(person, day)
        if attempt is None or attempt.counts:
            return None
        hand = await self._games.own_hand(person, attempt.room_id, game=1, number=1)
        fresh = replace(hand.deal, bids=(None,) * hand.deal.players, plays=())
        return None if await self.day_of(hand) else Daily(day, fresh, hand.seat, seed=0)

    async def _played_by(self, level: Level, daily: Daily, contest: str | None) -> DailyScore:
        deal = daily.deal
        while not deal.over:
            if deal.to_move == daily.seat and level != "sharp":
                move = await self._computers.think(bots.choose, level, deal.view(daily.seat), daily.seed)
            else:
                move = await self.reply(daily, deal, contest)
            deal = deal.move(move)
        return DailyScore.of(deal, daily.seat)
