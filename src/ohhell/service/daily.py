"""The Daily Deal: drawing it once, its repeatable computers, and attempts at it."""

import asyncio
from collections import Counter
from contextlib import suppress
from datetime import date, tzinfo
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from ohhell import bots
from ohhell.daily.calendar import Attempt, Comparison, Daily, DailyScore, attempt_open, compare, day_at
from ohhell.daily.draw import draw
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rooms.results import TableKind
from ohhell.rules import LEVELS, Deal, Level, Move
from ohhell.rules.message import say
from ohhell.storage import dailies
from ohhell.storage.errors import Conflict
from ohhell.table.kinds import offers
from ohhell.table.opening import open_one_hand

from .computers import Computers
from .games import Games
from .rooms import Rooms
from .snapshot import Snapshot


class Days(NamedTuple):
    first: date
    """Of Daily Deal 1 on this server."""
    today: date


class ComparedScore(NamedTuple):
    room_id: str
    outcome: DailyScore
    comparison: Comparison


class DailyDeal:
    def __init__(self, rooms: Rooms, games: Games, computers: Computers, zone: tzinfo) -> None:
        self._rooms, self._database, self._games, self._computers = rooms, rooms.database, games, computers
        self.zone = zone
        self._drawing, self._playing_par = asyncio.Lock(), asyncio.Lock()
        self._pars: LRUCache[date, dict[Level, DailyScore]] = LRUCache(400)

    async def days(self) -> Days:
        """A clock set before the first deal is wrong: a deal drawn by it would renumber the rest."""
        today = day_at(self._rooms.clock(), self.zone)
        drawn = await self._database.read(dailies.days_drawn)
        first, latest = drawn or (today, today)
        return Days(first, latest if today < first else today)

    async def attempts(self, person: PersonId) -> dict[date, Attempt]:
        return await self._database.read(dailies.attempts, person)

    async def begin(self, person: Person) -> Snapshot:
        """Start today's attempt, or return to it."""
        today = (await self.days()).today
        if today not in await self.attempts(person.id):
            with suppress(Conflict):  # Begun in another tab at the same moment.
                return await self._open("daily", today, person, None)
        return await self._rooms.look((await self.attempts(person.id))[today].room_id, person.id)

    async def practise(self, person: Person, day: date, key: str | None = None) -> Snapshot:
        first, today = await self.days()
        if not first <= day <= today:
            raise Refused("not_found", say("There is no Daily Deal for that day."))
        await self.check_finished(person.id, day, required=day == today)
        return await self._open("practice", day, person, key)

    async def check_finished(self, person: PersonId, day: date, required: bool = False) -> None:
        """Nothing about a day's deal is shown to someone whose attempt at it is open, or still to come."""
        attempt = (await self.attempts(person)).get(day)
        if (required and attempt is None) or (attempt and attempt.outcome is None):
            raise attempt_open()

    async def result(self, person: PersonId, day: date) -> ComparedScore:
        attempt = (await self.attempts(person)).get(day)
        if attempt is None or attempt.outcome is None:
            raise Refused("attempt_open", say("The results are shown once you have played the hand."))
        everyone = await self._database.read(dailies.outcomes, day)
        return ComparedScore(attempt.room_id, attempt.outcome, compare(attempt.outcome, everyone))

    async def practice_result(self, person: PersonId, day: date, room_id: str) -> ComparedScore:
        """Against everyone else: their own real attempt is no rival."""
        hand = await self._games.own_hand(person, room_id, game=1, number=1)
        if not offers(hand.record.kind).replay or hand.record.day != day:
            raise Refused("not_found", say("That table was not practice at this day’s deal."))
        await self.check_finished(person, day)
        others = Counter(await self._database.read(dailies.outcomes, day))
        if (attempt := (await self.attempts(person)).get(day)) and attempt.outcome:
            others[attempt.outcome] -= 1
        outcome = DailyScore.of(hand.deal, hand.seat)
        return ComparedScore(room_id, outcome, compare(outcome, others))

    async def par(self, day: date) -> dict[Level, DailyScore]:
        """What each level of computer does from the player's seat, against the same replies."""
        if day not in self._pars:
            async with self._playing_par:
                if day not in self._pars:
                    daily = await self.deal_of(day)
                    self._pars[day] = {level: await self._played_by(level, daily) for level in LEVELS}
        return self._pars[day]

    async def reply(self, daily: Daily, deal: Deal) -> Move:
        """Sharp's move, at full effort. The first answer is stored, so no node or release can differ."""
        position = " ".join(map(str, (*deal.bids, *deal.plays)))
        move = await self._database.read(dailies.reply, daily.day, position)
        if move is None:
            levels: bots.Levels = tuple(
                None if seat == daily.seat else "sharp" for seat in range(deal.players)
            )
            move = await self._computers.sharps_best(deal.view(deal.to_move), daily.seed, levels)
            move = await self._database.write(dailies.keep_first_reply, daily.day, position, move)
        return move

    async def deal_of(self, day: date) -> Daily:
        if stored := await self._database.read(dailies.daily, day):
            return stored
        async with self._drawing:
            if stored := await self._database.read(dailies.daily, day):
                return stored
            return await self._database.write(
                dailies.keep_first, await self._computers.think(draw, day, self._rooms.rng)
            )

    async def _open(self, kind: TableKind, day: date, person: Person, key: str | None) -> Snapshot:
        daily = await self.deal_of(day)
        table = partial(open_one_hand, kind, daily.deal, daily.seat, "sharp", person, day=day)
        return await self._rooms.create(person.id, table, key)

    async def _played_by(self, level: Level, daily: Daily) -> DailyScore:
        deal = daily.deal
        while not deal.over:
            if deal.to_move == daily.seat and level != "sharp":
                move = await self._computers.think(bots.choose, level, deal.view(daily.seat), daily.seed)
            else:
                move = await self.reply(daily, deal)
            deal = deal.move(move)
        return DailyScore.of(deal, daily.seat)
