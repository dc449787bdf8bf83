"""The Daily Deal's calendar, streaks and standings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple, Self

from ohhell.rooms.refusal import Refused
from ohhell.rules import Deal
from ohhell.rules.house import STANDARD
from ohhell.rules.message import say

PLAYERS, CARDS = 4, 7
DAY = timedelta(days=1)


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


class Attempt(NamedTuple):
    room_id: str
    outcome: DailyScore | None
    """None while it is still being played."""
    imported: bool = False
    """It was played elsewhere, where the day's deal may have been another."""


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


def day_ends(day: date, zone: tzinfo) -> float:
    return datetime.combine(day + DAY, time(), zone).timestamp()


def streak(days: Collection[date], today: date) -> int:
    """Days in a row up to today. Today being still unplayed does not break it."""
    return _run_ending(days, today if today in days else today - DAY)


def best_streak(days: Collection[date]) -> int:
    return max((_run_ending(days, day) for day in days if day + DAY not in days), default=0)


def _run_ending(days: Collection[date], last: date) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length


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
