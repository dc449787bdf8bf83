"""What a keeper is shown of an import."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ohhell.words import Words

from ..club import Club
from .plan import DateQuestion, Plan, games_by_name
from .reading import Reading, Remark


@dataclass(frozen=True)
class DraftGame:
    date: datetime.date | None
    totals: dict[str, int]
    """By the names that they will have in the club."""
    already_there: bool
    struck: bool


@dataclass(frozen=True)
class DraftName:
    name: str
    """As the file has it."""
    games: int
    becomes: str | None
    """Its name in the club, or None if it is left out."""


@dataclass(frozen=True)
class DraftRemark:
    sheet: str | None
    row: int
    message: Words


@dataclass(frozen=True)
class Draft:
    """What was read. Nothing has been added yet."""

    id: str
    games: list[DraftGame]
    problems: list[DraftRemark]
    """Rows whose games are left out, and why."""
    passed_over: list[DraftRemark]
    """Titles, totals and columns that are no part of any game."""
    names: list[DraftName]
    roster: list[str]
    """The names that the club has now."""
    date_question: DateQuestion | None
    """If there is one, the games with such dates are left out until `dates` is given."""


@dataclass(frozen=True)
class PastImport:
    id: str
    imported_at: float
    games: int


def draft(import_id: str, club: Club, reading: Reading, plan: Plan, there: Sequence[bool]) -> Draft:
    games = [
        DraftGame(game.day, {score.name: score.total for score in game.scores}, known, game.struck)
        for game, known in zip(plan.games, there, strict=True)
    ]
    names = [DraftName(name, count, plan.names[name]) for name, count in games_by_name(reading).items()]
    problems, passed_over = _shown(plan.problems), _shown(reading.passed_over)
    return Draft(import_id, games, problems, passed_over, names, list(club.names.values()), plan.question)


def _shown(remarks: Iterable[Remark]) -> list[DraftRemark]:
    return [DraftRemark(remark.place.sheet, remark.place.row, remark.message) for remark in remarks]
