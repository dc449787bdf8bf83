"""The coach's use cases: a hint, the review of a hand, and playing a hand again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

from ohhell.coach.analysis import ANALYSIS, Analysis, HandToReview
from ohhell.coach.hints import Hint, hint
from ohhell.coach.reviews import Findings, Review, findings, review
from ohhell.coach.tricks import PlayedTrick, finished_tricks
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.refusal import Refused, no_such_table
from ohhell.rooms.room import Context
from ohhell.rules import Card, Level, Suit
from ohhell.rules.message import say
from ohhell.storage import reviews
from ohhell.storage.games import OwnHand
from ohhell.storage.reviews import ReviewKey
from ohhell.table.kinds import Origin, offers
from ohhell.table.opening import open_one_hand
from ohhell.table.play import NoteHint
from ohhell.table.table import Table
from ohhell.workers import Priority, Workers

from .coach_work import CoachWork, Status
from .daily import DailyDeal
from .games import Games
from .rooms import Rooms


@dataclass(frozen=True)
class ReviewedHand:
    """A finished hand, face up. Seats are the hand's own, which in a play-off leave others out."""

    day: date | None
    playoff: bool
    names: list[str]
    seat: int
    dealer: int
    order: tuple[int, ...]
    """The seats in bidding order."""
    turnup: Card | None
    trump: Suit | None
    hands: tuple[tuple[Card, ...], ...]
    bids: list[int]
    taken: tuple[int, ...]
    points: tuple[int, ...]
    tricks: list[PlayedTrick]
    at_table: bool
    """Whether its game is still the one at the table."""
    status: Status
    """Ask again until it is ready."""
    progress: float
    so_far: Findings | None
    """While it is working: the choices that have been judged."""
    review: Review | None


class Coach:
    def __init__(self, rooms: Rooms, games: Games, daily: DailyDeal, workers: Workers) -> None:
        self._rooms, self._database, self._games, self._daily = rooms, rooms.database, games, daily
        self._workers, self._work = workers, CoachWork(workers, self._save)

    async def hint(self, person: PersonId, room_id: str, turn: int) -> Hint:
        """Asking marks the hand as helped."""
        table = await self._table(person, room_id)
        if table.offers.counts_for_the_day:
            none = say("There are no hints in the Daily Deal. You can review the hand afterwards.")
            raise Refused("no_hints", none)
        if table.match:
            none = say("There are no hints in a match. You can review the hand afterwards.")
            raise Refused("no_hints", none)
        if not table.offers.hints:
            none = say("There are no hints among friends. You can review the hand afterwards.")
            raise Refused("no_hints", none)
        await self._guard_daily(person, table.day)
        game, seat = table.game, table.seating.seat_of(person)
        if turn != table.turn:
            raise Refused("stale_turn", say("The game has moved on since you asked."))
        if game is None or seat not in table.play.waiting_for or table.play.on_last_card:
            raise Refused("out_of_turn", say("There is nothing for you to choose just now."))
        await self._rooms.submit(room_id, NoteHint(turn=turn))
        names = [table.names[each] for each in game.seats]
        levels = [
            table.seats[each].level if table.seats[each].computer_plays else None for each in game.seats
        ]
        return await self._workers.run_for(
            person, Priority.QUICK, hint, game.deal.view(game.seats.index(seat)), names, levels
        )

    async def review(self, person: PersonId, room_id: str, game: int, number: int) -> ReviewedHand:
        own = await self._own_hand(person, room_id, game, number)
        hand, deal, names = to_review(own), own.deal, [own.record.names[each] for each in own.seats]
        analysis = await self._analysis(person, ReviewKey(room_id, game, number, hand.seat, deal), hand)
        progress = hand.progress(analysis)
        so_far, whole = None, None
        if progress == 1:
            whole = await self._workers.run_for(person, Priority.QUICK, review, hand, analysis, names)
        elif progress > 0:
            so_far = await self._workers.run_for(person, Priority.QUICK, findings, hand, analysis, names)
        table = await self._table_if_open(person, room_id)
        return ReviewedHand(
            day=own.record.day,
            playoff=own.playoff,
            names=names,
            seat=hand.seat,
            dealer=deal.dealer,
            order=deal.order,
            turnup=deal.turnup,
            trump=deal.trump,
            hands=deal.dealt,
            bids=[bid or 0 for bid in deal.bids],
            taken=deal.taken,
            points=deal.points,
            tricks=finished_tricks(deal),
            at_table=table is not None and table.game_number == game,
            status="ready" if whole else "working",
            progress=progress,
            so_far=so_far,
            review=whole,
        )

    async def replay(
        self, person: Person, room_id: str, game: int, number: int
    ) -> Callable[[Context], Table]:
        """How to set a practice table with the same cards, for the same seat."""
        own = await self._own_hand(person.id, room_id, game, number)
        level: Level = next((each.level for each in own.record.standings if each.level), "sharp")
        origin = None
        if offers(own.record.kind).whole_game:
            origin = Origin(room_id, game, number)
        elif practice := await self._table_if_open(person.id, room_id):
            origin = practice.came_from
        seat, day = own.seats.index(own.seat), await self._daily.day_of(own)
        return partial(open_one_hand, "practice", own.deal, seat, level, person, day=day, came_from=origin)

    def close(self) -> None:
        self._work.close()

    async def _analysis(self, person: PersonId, key: ReviewKey, hand: HandToReview) -> Analysis:
        """As much of it as there is."""
        if stored := await self._database.read(reviews.load, key):
            return ANALYSIS.validate_json(stored)
        return await self._work.analyse(person, key, hand)

    async def _save(self, key: ReviewKey, analysis: Analysis) -> None:
        await self._database.write(reviews.save, key, analysis.as_json())

    async def _own_hand(self, person: PersonId, room_id: str, game: int, number: int) -> OwnHand:
        own = await self._games.own_hand(person, room_id, game, number)
        await self._guard_daily(person, own.record.day)
        return own

    async def _table(self, person: PersonId, room_id: str) -> Table:
        room = (await self._rooms.look(room_id, person)).room
        if not isinstance(room, Table):
            raise no_such_table()
        return room

    async def _table_if_open(self, person: PersonId, room_id: str) -> Table | None:
        with suppress(Refused):  # The player may have left it since.
            return await self._table(person, room_id)
        return None

    async def _guard_daily(self, person: PersonId, day: date | None) -> None:
        """Joining two browsers can leave one person with both a practice and an open attempt at a day."""
        if day:
            await self._daily.check_finished(person, day)


def to_review(own: OwnHand) -> HandToReview:
    return HandToReview(
        deal=own.deal,
        seat=own.seats.index(own.seat),
        levels=[own.record.standings[each].level for each in own.seats],
        by_computer=frozenset(choice.trick for choice in own.by_computer if choice.seat == own.seat),
    )
