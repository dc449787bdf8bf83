"""The Daily Deal: drawing it once, its repeatable computers, and attempts at it."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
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
from ohhell.rules import Deal, Level, Move
from ohhell.rules.message import say
from ohhell.storage import dailies
from ohhell.storage.errors import Conflict
from ohhell.storage.games import OwnHand
from ohhell.table.kinds import offers
from ohhell.table.opening import open_one_hand

from .computers import Computers
from .games import Games
from .rooms import Rooms
from .snapshot import Snapshot

PAR_LEVELS: tuple[Level, ...] = ("easy", "normal", "sharp")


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
        self._pars: LRUCache[Daily, dict[Level, DailyScore]] = LRUCache(400)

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
        attempt = (await self.attempts(person.id))[today]
        if attempt.imported:
            raise Refused(
                "not_now", say("You have played today’s Daily Deal elsewhere, and that result stands.")
            )
        return await self._rooms.look(attempt.room_id, person.id)

    async def practise(self, person: Person, day: date, key: str | None = None) -> Snapshot:
        if other := await self._other_deal(person.id, day):
            table = partial(open_one_hand, "practice", other.deal, other.seat, "sharp", person)
            return await self._rooms.create(person.id, table, key)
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
        everyone = Counter[DailyScore]()
        if not await self._other_deal(person, day):
            everyone.update(await self._database.read(dailies.outcomes, day))
        everyone[attempt.outcome] += attempt.imported
        return ComparedScore(attempt.room_id, attempt.outcome, compare(attempt.outcome, everyone))

    async def practice_result(self, person: PersonId, day: date, room_id: str) -> ComparedScore:
        """Against everyone else: their own real attempt is no rival."""
        hand = await self._games.own_hand(person, room_id, game=1, number=1)
        if not offers(hand.record.kind).replay or hand.record.day != day:
            raise Refused("not_found", say("That table was not practice at this day’s deal."))
        await self.check_finished(person, day)
        others = Counter(await self._database.read(dailies.outcomes, day))
        if (attempt := (await self.attempts(person)).get(day)) and attempt.outcome and not attempt.imported:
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
                    reply = partial(self._reply_from, {}) if other else self.reply
                    self._pars[daily] = {
                        level: await self._played_by(level, daily, reply) for level in PAR_LEVELS
                    }
        return self._pars[daily]

    async def day_of(self, hand: OwnHand) -> date | None:
        """The day whose deal it is, on this server. An imported result can be of another deal."""
        daily = await self._database.read(dailies.daily, hand.record.day) if hand.record.day else None
        return daily.day if daily and daily.is_played_as(hand.deal, hand.seat) else None

    async def reply(self, daily: Daily, deal: Deal) -> Move:
        """Sharp's move, at full effort. The first answer is stored, so no node or release can differ."""
        position = " ".join(map(str, (*deal.bids, *deal.plays)))
        move = await self._database.read(dailies.reply, daily.day, position)
        if move is None:
            move = await self._sharps_move(daily, deal)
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

    async def _other_deal(self, person: PersonId, day: date) -> Daily | None:
        """The deal of their imported result, if it is not this server's."""
        attempt = (await self.attempts(person)).get(day)
        if not (attempt and attempt.imported):
            return None
        hand = await self._games.own_hand(person, attempt.room_id, game=1, number=1)
        fresh = replace(hand.deal, bids=(None,) * hand.deal.players, plays=())
        return None if await self.day_of(hand) else Daily(day, fresh, hand.seat, seed=0)

    async def _sharps_move(self, daily: Daily, deal: Deal) -> Move:
        levels: bots.Levels = tuple(None if seat == daily.seat else "sharp" for seat in range(deal.players))
        return await self._computers.sharps_best(deal.view(deal.to_move), daily.seed, levels)

    async def _reply_from(self, replies: dict[Deal, Move], daily: Daily, deal: Deal) -> Move:
        """For a deal that is not this server's, whose replies must not be stored as the day's."""
        if deal not in replies:
            replies[deal] = await self._sharps_move(daily, deal)
        return replies[deal]

    async def _played_by(
        self, level: Level, daily: Daily, reply: Callable[[Daily, Deal], Awaitable[Move]]
    ) -> DailyScore:
        deal = daily.deal
        while not deal.over:
            if deal.to_move == daily.seat and level != "sharp":
                move = await self._computers.think(bots.choose, level, deal.view(daily.seat), daily.seed)
            else:
                move = await reply(daily, deal)
            deal = deal.move(move)
        return DailyScore.of(deal, daily.seat)
