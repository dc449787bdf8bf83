"""A club's seasons. Every day is in exactly one: a keeper's, or what those leave of its calendar year."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

DAY = timedelta(1)


@dataclass(frozen=True)
class Season:
    first: date
    last: date
    name: str | None = None
    """None for one that goes by its dates."""
    best: int | None = None
    """How many of each player's games count, if not all."""
    closed: bool = False
    """A keeper ended it on its last day, without waiting for midnight."""

    def is_over(self, today: date) -> bool:
        return self.closed or self.last < today

    def overlaps(self, other: "Season") -> bool:
        return self.first <= other.last and other.first <= self.last


def calendar_year(year: int) -> Season:
    return Season(date(year, 1, 1), date(year, 12, 31))


def season_of(day: date, kept: Iterable[Season]) -> Season:
    """`kept` are the keeper's."""
    first, last = date(day.year, 1, 1), date(day.year, 12, 31)
    for season in kept:
        if season.last < day:
            first = max(first, season.last + DAY)
        elif season.first > day:
            last = min(last, season.first - DAY)
        else:
            return season
    return Season(first, last)


def running(today: date, kept: Sequence[Season]) -> Season:
    """Today's, or the next if a keeper has closed that."""
    season = season_of(today, kept)
    return running(season.last + DAY, kept) if season.closed else season


def seasons_with(days: Iterable[date], kept: Sequence[Season]) -> list[Season]:
    """The keeper's seasons, and the others that have one of these days. Both are in order."""
    found: list[Season] = []
    for day in days:
        if not found or day > found[-1].last:
            found.append(season_of(day, kept))
    return sorted({*found, *kept}, key=lambda season: season.first)


def place_points(place: int, players: int) -> int:
    """One for playing, and one for each person whom they beat or tied with."""
    return players - place + 1
