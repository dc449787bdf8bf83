"""The club's board for the Daily Deal, and its table for the week."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from ohhell.daily.calendar import DailyScore
from ohhell.rules import ranks

from .club import Club


class Entry(NamedTuple):
    player: int
    outcome: DailyScore
    accuracy: int | None = None


@dataclass(frozen=True)
class BoardRow:
    place: int
    player: int
    name: str
    bid: int
    taken: int
    points: int
    accuracy: int | None
    """None until the coach has been through the hand."""


@dataclass(frozen=True)
class WeekRow:
    place: int
    player: int
    name: str
    days: int
    made: int
    points: int


@dataclass(frozen=True)
class DailyBoard:
    day: date
    today: list[BoardRow] | None
    """None until the reader has played. The week then leaves today out too."""
    monday: date
    week: list[WeekRow]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def board(club: Club, entries: Iterable[Entry]) -> list[BoardRow]:
    """By points, with accuracy breaking ties."""

    def merit(entry: Entry) -> tuple[int, int]:
        return entry.outcome.points, entry.accuracy or 0

    best_first = sorted(entries, key=merit, reverse=True)
    merits = list(map(merit, best_first))
    return [
        BoardRow(
            merits.index(own) + 1, player, club.names[player], hand.bid, hand.taken, hand.points, accuracy
        )
        for own, (player, hand, accuracy) in zip(merits, best_first, strict=True)
    ]


def week_table(club: Club, entries: Iterable[Entry]) -> list[WeekRow]:
    hands: defaultdict[int, list[DailyScore]] = defaultdict(list)
    for entry in entries:
        hands[entry.player].append(entry.outcome)
    totals = [sum(hand.points for hand in own) for own in hands.values()]
    rows = (
        WeekRow(place, player, club.names[player], len(own), sum(h.bid == h.taken for h in own), total)
        for (player, own), total, place in zip(hands.items(), totals, ranks(totals), strict=True)
    )
    return sorted(rows, key=lambda row: (row.place, row.name))
