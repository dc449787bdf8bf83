"""Standings, head to head and records, over a season, a year or all time."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby
from typing import Literal, Self, TypeVar, get_args

from .club import Club
from .games import Score
from .ratings import PROVISIONAL_GAMES, RatedGame, points
from .seasons import Season, place_points

Feat = Literal["highest_score", "widest_win", "wins_in_a_row", "most_bids_made"]

LONG_ABSENCE = timedelta(365)


@dataclass(frozen=True)
class ClubStanding:
    player: int
    name: str
    place: int
    """By points, and then by wins."""
    points: int
    """For their places, in their best games if only so many count."""
    played: int
    won: int
    """A shared first place is a win for each."""
    average: float
    """Of their totals."""
    bids_made: int
    hands: int
    """Of the games whose bids are known."""
    rating: int
    """After their last game of the period. It carries over from year to year."""
    provisional: bool
    absent: bool
    """The period's games went on for over a year after their last."""


@dataclass(frozen=True)
class ClubRecord:
    feat: Feat
    player: int
    name: str
    value: int
    day: date | None
    """When it was first reached."""


@dataclass(frozen=True)
class Period:
    year: int | None
    """None for all time, or a season."""
    games: int
    standings: list[ClubStanding]
    """By place."""
    records: list[ClubRecord]

    def without(self, players: Container[int]) -> Self:
        """The others move up."""
        return replace(self, standings=_placed([row for row in self.standings if row.player not in players]))

    def named(self, names: dict[int, str]) -> Self:
        """It is worked out once for all readers, who each have their own words for a forgotten name."""
        return replace(
            self,
            standings=[_named(row, names[row.player]) for row in self.standings],
            records=[_named(row, names[row.player]) for row in self.records],
        )


Row = TypeVar("Row", ClubStanding, ClubRecord)


def _named(row: Row, name: str) -> Row:
    return row if row.name == name else replace(row, name=name)


@dataclass(frozen=True)
class Rivalry:
    """In how many of their games together someone finished above, level with and below this player."""

    player: int
    name: str
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True)
class RatingPoint:
    day: date
    rating: int


class Periods:
    """The standings of any stretch of these games, which are in order. Removed players are still in them."""

    def __init__(self, club: Club, games: Sequence[RatedGame]) -> None:
        self._club, self._games = club, games
        self.days = [game.result.day for game in games if game.result.day]
        self._undated = len(games) - len(self.days)
        self._provisional_until = _provisional_until(games)
        self._known: dict[tuple[int, int, int | None], Period] = {}

    def all_time(self) -> Period:
        return self._between(0, len(self._games), None)

    def during(self, season: Season) -> Period:
        start, stop = bisect_left(self.days, season.first), bisect_right(self.days, season.last)
        return self._between(self._undated + start, self._undated + stop, season.best)

    def _between(self, start: int, stop: int, best: int | None) -> Period:
        # Most seasons are calendar years, which are asked for too.
        if (key := (start, stop, best)) not in self._known:
            games = self._games[start:stop]
            settled = {player for player, until in self._provisional_until.items() if until < stop}
            standings = _standings(self._club, games, best, settled)
            self._known[key] = Period(None, len(games), standings, _records(self._club, games))
        return self._known[key]


def head_to_head(club: Club, games: Sequence[RatedGame], player: int) -> list[Rivalry]:
    """Those whom they have met most often first."""
    gaps: defaultdict[int, list[int]] = defaultdict(list)
    for (_, scores), _ in games:
        if own := next((score for score in scores if score.player == player), None):
            for score in scores:
                gaps[score.player].append(score.place - own.place)
    return [
        Rivalry(rival, club.names[rival], sum(n > 0 for n in met), met.count(0), sum(n < 0 for n in met))
        for rival, met in sorted(gaps.items(), key=lambda pair: -len(pair[1]))
        if rival != player and not club.player(rival).removed
    ]


def rating_history(games: Sequence[RatedGame], player: int) -> list[RatingPoint]:
    """At the end of each day on which they played."""
    by_day = {
        day: skill
        for (day, scores), after in games
        for score, skill in zip(scores, after, strict=True)
        if day and score.player == player
    }
    return [RatingPoint(day, points(skill)) for day, skill in by_day.items()]


def _provisional_until(games: Sequence[RatedGame]) -> dict[int, int]:
    """For each player who has played enough, the position of the game that made it so."""
    played: Counter[int] = Counter()
    found = {}
    for position, game in enumerate(games):
        for score in game.result.scores:
            played[score.player] += 1
            if played[score.player] == PROVISIONAL_GAMES:
                found[score.player] = position
    return found


def _standings(
    club: Club, games: Sequence[RatedGame], best: int | None, settled: Container[int]
) -> list[ClubStanding]:
    scores: defaultdict[int, list[Score]] = defaultdict(list)
    earned: defaultdict[int, list[int]] = defaultdict(list)
    latest = {}
    for (day, of_game), after in games:
        for score, skill in zip(of_game, after, strict=True):
            scores[score.player].append(score)
            earned[score.player].append(place_points(score.place, len(of_game)))
            latest[score.player] = day, skill
    # Games with no date come first, so they are at least as old as the first that has one.
    days = [game.result.day for game in games if game.result.day] or [date.min]
    standings = [
        ClubStanding(
            player,
            club.names[player],
            place=0,
            points=sum(sorted(earned[player], reverse=True)[:best]),
            played=len(own),
            won=[score.place for score in own].count(1),
            average=round(sum([score.total for score in own]) / len(own), 1),
            bids_made=sum([score.bids_made or 0 for score in own if score.hands]),
            hands=sum([score.hands for score in own if score.hands]),
            rating=points(latest[player][1]),
            provisional=player not in settled,
            absent=days[-1] - (latest[player][0] or days[0]) > LONG_ABSENCE,
        )
        for player, own in scores.items()
    ]
    return _placed(sorted(standings, key=lambda row: (-row.points, -row.won, row.name)))


def _placed(standings: Sequence[ClubStanding]) -> list[ClubStanding]:
    placed: list[ClubStanding] = []
    for _, level in groupby(standings, lambda row: (row.points, row.won)):
        place = len(placed) + 1
        placed += [row if row.place == place else replace(row, place=place) for row in level]
    return placed


def _records(club: Club, games: Sequence[RatedGame]) -> list[ClubRecord]:
    listed = {player.number for player in club.roster if not player.removed}
    best: dict[Feat, ClubRecord] = {}
    for feat, player, value, day in _feats(games):
        if (feat not in best or value > best[feat].value) and player in listed:
            best[feat] = ClubRecord(feat, player, club.names[player], value, day)
    return [best[feat] for feat in get_args(Feat) if feat in best]


def _feats(games: Sequence[RatedGame]) -> Iterator[tuple[Feat, int, int, date | None]]:
    streaks: dict[int, int] = {}
    for (day, scores), _ in games:
        for player, total, place, bids_made, _ in scores:
            streaks[player] = streaks.get(player, 0) + 1 if place == 1 else 0
            if place == 1:
                if total == max(each.total for each in scores):  # Not where the lowest wins.
                    yield "highest_score", player, total, day
                if margin := min(abs(total - each.total) for each in scores if each.player != player):
                    yield "widest_win", player, margin, day
                if streaks[player] > 1:
                    yield "wins_in_a_row", player, streaks[player], day
            if bids_made:
                yield "most_bids_made", player, bids_made, day
