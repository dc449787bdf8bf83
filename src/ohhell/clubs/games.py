"""A club's games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple, Self

from ohhell.rules import ranks
from ohhell.rules.message import Message, say

Source = Literal["table", "pad", "import", "match"]
FIRST_YEAR = 1900
"""A spreadsheet can hold no earlier date."""


class Score(NamedTuple):
    player: int
    total: int
    place: int
    """Among people, from 1."""
    bids_made: int | None = None
    hands: int | None = None
    """None where only the total is known."""


class GameResult(NamedTuple):
    day: date | None
    """None if a spreadsheet gave none. Such a game counts for all time, and in no shorter period."""
    scores: tuple[Score, ...]


@dataclass(frozen=True)
class ClubGame:
    number: int
    """In the order added."""
    source: Source
    given: GameResult
    """As the table, the pad or the file has it."""
    correction: GameResult | None = None
    """A keeper's."""
    struck: bool = False
    lowest_wins: bool = False
    turn: int | None = None
    """Stands for its number among the games of its day, if a mended file has moved it."""
    mark: str | None = None
    """A hash of the cells that it was read from, to know it again however they are read."""
    earlier: tuple["Version", ...] = ()
    """What it was before each import that has changed it, oldest first."""

    @property
    def order(self) -> tuple[date, int]:
        """Those without a date come first."""
        return self.result.day or date.min, self.turn or self.number

    @property
    def result(self) -> GameResult:
        return self.correction or self.given

    @property
    def rescored(self) -> bool:
        """Whether a keeper has changed more than its day."""
        return self.result.scores != self.given.scores

    def renumbered(self, numbers: dict[int, int]) -> Self:
        if all(numbers[score.player] == score.player for score in self.given.scores + self.result.scores):
            return self
        correction = self.correction and _renumbered(self.correction, numbers)
        return replace(self, given=_renumbered(self.given, numbers), correction=correction)


class Version(NamedTuple):
    replaced_by: str
    game: ClubGame


@dataclass(frozen=True)
class NamedScore:
    name: str
    total: int
    place: int | None = None
    """If any of a game's is None, the totals decide."""
    bids_made: int | None = None
    hands: int | None = None


@dataclass(frozen=True)
class NamedGame:
    """A game outside the club, on its way in or out."""

    day: date | None
    scores: tuple[NamedScore, ...]
    source: Source = "import"
    struck: bool = False


def not_a_date(text: str) -> Message:
    return say("“{text}” is not a date with a day, a month and a year.", text=text)


def places_by(totals: Sequence[int], lowest_wins: bool) -> tuple[int, ...]:
    return ranks([-total for total in totals] if lowest_wins else totals)


def favours_lowest(scores: Sequence[Score]) -> bool:
    """Whether the places show that the lowest total won."""
    winner, *rest = sorted(scores, key=lambda score: score.place)
    return all(winner.total <= each.total for each in rest) and any(
        winner.total < each.total for each in rest
    )


def placed(scores: Iterable[Score]) -> tuple[Score, ...]:
    """One score for each player, their best, with places that count only those who are left."""
    best: dict[int, Score] = {}
    for score in scores:
        best[score.player] = min(best.get(score.player, score), score, key=lambda each: each.place)
    places = ranks([-score.place for score in best.values()])
    return tuple(score._replace(place=place) for score, place in zip(best.values(), places, strict=True))


def _renumbered(result: GameResult, numbers: dict[int, int]) -> GameResult:
    return GameResult(
        result.day, placed(score._replace(player=numbers[score.player]) for score in result.scores)
    )
