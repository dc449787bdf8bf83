"""The Daily Deal's calendar, streaks and standings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple, Self

from ohhell.rooms.refusal import Refused
from ohhell.rules import Deal
from ohhell.rules.house import STANDARD
from ohhell.rules.message import say

PLAYERS, CARDS = 4, 7
DAY = timedelta(days=1)
FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
"""Where on Earth a day begins first, and where it ends last."""


@dataclass(frozen=True)
class Daily:
    day: date
    deal: Deal
    seat: int
    seed: int

    def is_played_as(self, deal: Deal, seat: int) -> bool:
        own = self.deal
        return (own.dealt, own.dealer, own.turnup, self.seat) == (deal.dealt, deal.dealer, deal.turnup, seat)


@dataclass(frozen=True)
class DailyScore:
    bid: int
    taken: int

    @classmethod
    def of(cls, deal: Deal, seat: int) -> Self:
        return cls(deal.bids[seat] or 0, deal.taken[seat])

    @property
    def points(self) -> int:
        return STANDARD.score(self.bid, self.taken, CARDS)


class DailyEntry(NamedTuple):
    room_id: str
    outcome: DailyScore | None
    """None while it is still being played."""
    imported: bool = False
    """It was played elsewhere, so it has no table here."""
    counts: bool = True
    """It is in other people's comparisons. One from elsewhere may be of other cards, or someone else's."""
    began_at: float = 0


class PlayedElsewhere(NamedTuple):
    day: date
    deal: Deal
    seat: int
    began_at: float


@dataclass(frozen=True)
class BidShare:
    bid: int
    players: int
    made: int


@dataclass(frozen=True)
class Comparison:
    """One outcome among everyone's. `level` counts those on the same points, itself too if it counts."""

    players: int
    ahead: int
    level: int
    behind: int
    bids: tuple[BidShare, ...]


def attempt_open() -> Refused:
    return Refused("attempt_open", say("Finish your real attempt at this deal first."))


def day_at(now: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(now, zone).date()


def is_today_somewhere(day: date, now: float) -> bool:
    return day_at(now, LAST_ZONE) <= day <= day_at(now, FIRST_ZONE)


def day_begins(day: date, zone: tzinfo = FIRST_ZONE) -> float:
    return datetime.combine(day, time(), zone).timestamp()


def day_ends(day: date, zone: tzinfo) -> float:
    return day_begins(day + DAY, zone)


def streak(days: Collection[date], today: date) -> int:
    """Days in a row. An unplayed today does not break it, and a traveller may have played tomorrow."""
    runs = _runs(days)
    return max(runs.get(today + step * DAY, 0) for step in (-1, 0, 1))


def best_streak(days: Collection[date]) -> int:
    return max(_runs(days).values(), default=0)


def _runs(days: Collection[date]) -> dict[date, int]:
    """How many days in a row end with each."""
    runs: dict[date, int] = {}
    last = None
    for day in sorted(days):
        runs[day] = runs[last] + 1 if last and day - last == DAY else 1
        last = day
    return runs


def compare(own: DailyScore, everyone: Mapping[DailyScore, int]) -> Comparison:
    players = sum(everyone.values())
    ahead = sum(count for outcome, count in everyone.items() if outcome.points > own.points)
    behind = sum(count for outcome, count in everyone.items() if outcome.points < own.points)
    bids = (
        BidShare(
            bid,
            sum(n for outcome, n in everyone.items() if outcome.bid == bid),
            everyone.get(DailyScore(bid, bid), 0),
        )
        for bid in range(CARDS + 1)
    )
    return Comparison(players, ahead, players - ahead - behind, behind, tuple(bids))
