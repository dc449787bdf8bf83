"""A club's games and all that follows from them. Working it out is slow for a large club."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self, TypeVar, TypeVarTuple

from pydantic import TypeAdapter

from ohhell.rooms.people import PersonId
from ohhell.rules import FEWEST_PLAYERS

from .club import Club
from .commands import ClubCommand, Context
from .games import ClubGame
from .ratings import RatedGame, rated
from .seasons import Season, calendar_year, seasons_with
from .standings import Period, Periods

T = TypeVar("T")
Args = TypeVarTuple("Args")

GAME = TypeAdapter(ClubGame)


def as_stored(game: ClubGame) -> str:
    return GAME.dump_json(game, exclude_defaults=True).decode()


class StoredClub(NamedTuple):
    """A club with its games still as text, which is quick to fetch and to hand to another process."""

    version: int
    club: Club
    texts: Sequence[str]

    def games(self) -> list[ClubGame]:
        """Oldest first."""
        games = list(map(GAME.validate_json, self.texts))
        if any(player.other_numbers for player in self.club.roster):
            games = [game.renumbered(self.club.numbers) for game in games]
        return sorted(games, key=lambda game: game.order)


class PackedSeason(NamedTuple):
    """A club may have hundreds, and a page shows the standings of one or two."""

    games: int
    leaders: tuple[int, ...]
    points: int
    """The leaders'."""
    packed: bytes

    @classmethod
    def of(cls, period: Period) -> Self:
        leaders = [row for row in period.standings if row.place == 1]
        points = leaders[0].points if leaders else 0
        return cls(period.games, tuple(row.player for row in leaders), points, pickle.dumps(period))

    @property
    def period(self) -> Period:
        period: Period = pickle.loads(self.packed)
        return period


NO_GAMES = PackedSeason.of(Period(None, 0, [], []))


@dataclass(frozen=True)
class Summary:
    """What the club's page needs. It is the same for every member."""

    club: Club
    _periods: list[Period]
    """All time, then each year from the latest."""
    seasons: dict[Season, PackedSeason]
    """The keeper's and any other with a game, oldest first."""
    latest: ClubGame | None

    @classmethod
    def of(cls, club: Club, games: Sequence[RatedGame], latest: ClubGame | None) -> Self:
        periods = Periods(club, games)
        years = sorted({day.year for day in periods.days}, reverse=True)
        listed = [periods.all_time(), *(replace(periods.during(calendar_year(y)), year=y) for y in years)]
        removed = {player.number: player.removed_on or date.max for player in club.roster if player.removed}
        seasons = {}
        for season in seasons_with(periods.days, club.seasons):
            # A title stays with its winner, whatever becomes of them afterwards.
            gone = {player for player, day in removed.items() if day < season.last}
            seasons[season] = PackedSeason.of(periods.during(season).without(gone))
        return cls(club, [period.without(removed) for period in listed], seasons, latest)

    @property
    def periods(self) -> list[Period]:
        return [period.named(self.club.names) for period in self._periods]

    @property
    def rows(self) -> int:
        champions = sum(len(season.leaders) for season in self.seasons.values())
        return champions + sum(len(period.standings) for period in self._periods)


@dataclass(frozen=True)
class Ledger:
    summary: Summary
    games: list[ClubGame]
    """Oldest first, the struck too."""
    rated: list[RatedGame]

    @classmethod
    def of(cls, club: Club, games: list[ClubGame], earlier: Self | None = None) -> Self:
        counted = list(filter(_counts, games))
        with_ratings = rated([game.result for game in counted], earlier.rated if earlier else ())
        summary = Summary.of(club, with_ratings, counted[-1] if counted else None)
        return cls(summary, games, with_ratings)

    @property
    def club(self) -> Club:
        return self.summary.club


class PackedLedger(NamedTuple):
    """A ledger as a node keeps it: a million live objects would lengthen every garbage collection."""

    version: int
    summary: Summary
    packed: bytes


def work_out(stored: StoredClub, earlier: bytes) -> PackedLedger:
    ledger = Ledger.of(stored.club, stored.games(), pickle.loads(earlier) if earlier else None)
    return PackedLedger(stored.version, ledger.summary, pickle.dumps(ledger))


def answer(packed: bytes, question: Callable[[Ledger, *Args], T], *args: *Args) -> T:
    return question(pickle.loads(packed), *args)


def after_command(ledger: Ledger, command: ClubCommand, by: PersonId, new_invite: str, today: date) -> Club:
    return command.checked(ledger.club, Context(by, ledger.games, new_invite, today))


def _counts(game: ClubGame) -> bool:
    """Two names that turn out to be one person can leave a game with a single player."""
    return not game.struck and len(game.result.scores) >= FEWEST_PLAYERS
