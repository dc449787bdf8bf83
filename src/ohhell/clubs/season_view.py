"""What members see of their seasons. The ledger knows no clock, so which of them are over is decided here."""

from dataclasses import dataclass
from datetime import date, timedelta

from .club import Player
from .ledger import NO_GAMES, Summary
from .seasons import Season, running, season_of
from .standings import ClubRecord, ClubStanding

STILL_NEWS = timedelta(90)
"""A season that ended longer ago, as most imported ones did, is not celebrated."""


@dataclass(frozen=True)
class Champion:
    player: int
    name: str
    points: int


@dataclass(frozen=True)
class SeasonRow:
    name: str | None
    """None for one that goes by its dates."""
    first: date
    last: date
    best: int | None
    """How many of each player's games count, if not all."""
    by_keeper: bool
    """Or else it is a calendar year, or what the keeper's seasons leave of one."""
    over: bool
    games: int
    champions: list[Champion]
    """Once it is over. Those who are level on points and on wins share the title."""


@dataclass(frozen=True)
class SeasonPage:
    season: SeasonRow
    standings: list[ClubStanding]
    records: list[ClubRecord]


def season_of_day(summary: Summary, day: date, today: date) -> SeasonPage:
    return _page(summary, season_of(day, summary.club.seasons), today)


def running_season(summary: Summary, today: date) -> SeasonPage:
    return _page(summary, running(today, summary.club.seasons), today)


def season_rows(summary: Summary, today: date) -> list[SeasonRow]:
    """The keeper's, the running one and any other with a game, from the latest."""
    seasons = {*summary.seasons, running(today, summary.club.seasons)}
    return [_row(summary, each, today) for each in sorted(seasons, key=lambda s: s.first, reverse=True)]


def to_celebrate(summary: Summary, reader: Player, today: date) -> SeasonPage | None:
    """The latest season that had a champion, until this member has been shown it."""
    ended = (each for each in reversed(summary.seasons) if _row(summary, each, today).champions)
    season = next(ended, None)
    if season and today - season.last <= STILL_NEWS and season.last > (reader.celebrated or date.min):
        return _page(summary, season, today)
    return None


def _page(summary: Summary, season: Season, today: date) -> SeasonPage:
    club, period = summary.club, summary.seasons.get(season, NO_GAMES).period
    if not season.is_over(today):
        period = period.without({player.number for player in club.roster if player.removed})
    period = period.named(club.names)
    return SeasonPage(_row(summary, season, today), period.standings, period.records)


def _row(summary: Summary, season: Season, today: date) -> SeasonRow:
    club, race, over = summary.club, summary.seasons.get(season, NO_GAMES), season.is_over(today)
    champions = [Champion(player, club.names[player], race.points) for player in race.leaders if over]
    by_keeper = season.first in club.season_starts
    return SeasonRow(
        season.name, season.first, season.last, season.best, by_keeper, over, race.games, champions
    )
