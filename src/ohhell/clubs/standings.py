"""Standings, head to head and records, over a year or all time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from typing import Literal, Self, TypeVar, get_args

from .club import Club
from .games import Score
from .ratings import PROVISIONAL_GAMES, RatedGame, points

Feat = Literal["highest_score", "widest_win", "wins_in_a_row", "most_bids_made"]


@dataclass(frozen=True)
class ClubStanding:
    player: int
    name: str
    played: int
    won: int
    """A shared first place is a win for each."""
    bids_made: int
    hands: int
    """Of the games whose bids are known."""
    rating: int
    """After their last game of the period. It carries over from year to year."""
    provisional: bool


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
    """None for all time."""
    games: int
    standings: list[ClubStanding]
    """By rating, with the provisional last."""
    records: list[ClubRecord]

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


def periods(club: Club, games: Sequence[RatedGame]) -> list[Period]:
    """All time, then each year from the latest."""
    so_far: Counter[int] = Counter()
    years = []
    for year, grouped in groupby(games, lambda game: game.result.day and game.result.day.year):
        of_year = list(grouped)
        so_far.update(score.player for game in of_year for score in game.result.scores)
        if year:
            years.append(_period(club, year, of_year, so_far))
    return [_period(club, None, games, so_far), *reversed(years)]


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


def _period(club: Club, year: int | None, games: Sequence[RatedGame], experience: Counter[int]) -> Period:
    scores: defaultdict[int, list[Score]] = defaultdict(list)
    skills = {}
    for game in games:
        for score, skill in zip(game.result.scores, game.after, strict=True):
            scores[score.player].append(score)
            skills[score.player] = skill
    listed = {player.number for player in club.roster if not player.removed}
    standings = [
        ClubStanding(
            player,
            club.names[player],
            played=len(own),
            won=[score.place for score in own].count(1),
            bids_made=sum([score.bids_made or 0 for score in own if score.hands]),
            hands=sum([score.hands for score in own if score.hands]),
            rating=points(skills[player]),
            provisional=experience[player] < PROVISIONAL_GAMES,
        )
        for player, own in scores.items()
        if player in listed
    ]
    standings.sort(key=lambda standing: (standing.provisional, -standing.rating, standing.name))
    best: dict[Feat, ClubRecord] = {}
    for feat, player, value, day in _feats(games):
        if (feat not in best or value > best[feat].value) and player in listed:
            best[feat] = ClubRecord(feat, player, club.names[player], value, day)
    return Period(year, len(games), standings, [best[feat] for feat in get_args(Feat) if feat in best])


def _feats(games: Sequence[RatedGame]) -> Iterator[tuple[Feat, int, int, date | None]]:
    streaks: dict[int, int] = {}
    for (day, scores), _ in games:
        for player, total, place, bids_made, _ in scores:
            streaks[player] = streaks.get(player, 0) + 1 if place == 1 else 0
            if place == 1:
                yield "highest_score", player, total, day
                if margin := min(abs(total - each.total) for each in scores if each.player != player):
                    yield "widest_win", player, margin, day
                if streaks[player] > 1:
                    yield "wins_in_a_row", player, streaks[player], day
            if bids_made:
                yield "most_bids_made", player, bids_made, day
