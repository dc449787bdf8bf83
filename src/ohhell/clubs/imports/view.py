"""What a keeper is shown of an import."""

import datetime
from dataclasses import dataclass

from ohhell.words import Words

from ..spreadsheets.choices import ColumnRole, DateOrder, Mending


@dataclass(frozen=True)
class DraftTable:
    """A row of headings and what is under it. Most files have one."""

    id: str
    read: bool
    rows: int


@dataclass(frozen=True)
class DraftColumn:
    id: str
    table: str
    heading: str
    role: ColumnRole
    cells: list[str]
    """Of the first rows."""


@dataclass(frozen=True)
class ColumnsQuestion:
    table: str
    role: ColumnRole
    """That a column needs."""
    columns: list[str]
    """The ids of those that could have it."""
    message: Words


@dataclass(frozen=True)
class DateQuestion:
    """One of the dates that can be read both ways."""

    written: str
    day_first: datetime.date
    month_first: datetime.date
    lacks_year: bool


@dataclass(frozen=True)
class DraftResult:
    date: datetime.date | None
    totals: dict[str, int]
    """By their names in the club, the winner first."""
    winners: list[str]


@dataclass(frozen=True)
class DraftChange:
    number: int
    was: DraftResult
    corrected: bool
    """Whether that is a keeper's own correction, which is kept unless they say otherwise."""
    action: Mending


@dataclass(frozen=True)
class DraftGame(DraftResult):
    already_there: bool
    struck: bool
    change: DraftChange | None
    """If an earlier import brought this game in another form."""


@dataclass(frozen=True)
class DraftName:
    name: str
    """As the file has it."""
    games: int
    becomes: str | None
    """Its name in the club, or None if it is left out."""
    near: str | None
    """Another name that may be the same person's."""


@dataclass(frozen=True)
class DraftRemark:
    sheet: str | None
    row: int
    message: Words


@dataclass(frozen=True)
class Draft:
    """What was read. Nothing has been added yet, and nothing can be until each question has its answer."""

    id: str
    tables: list[DraftTable]
    columns: list[DraftColumn]
    turned: bool
    lowest_wins: bool
    columns_question: ColumnsQuestion | None
    date_question: DateQuestion | None
    dates: DateOrder | None
    year_question: str | None
    """The first date that lacks its year."""
    year: int | None
    games: list[DraftGame]
    """Oldest first."""
    moved: int
    """How many that are there already would change places with others of their day."""
    problems: list[DraftRemark]
    """Rows whose games are left out, and why."""
    passed_over: list[DraftRemark]
    """Titles and totals."""
    names: list[DraftName]
    roster: list[str]
    """The names that the club has now."""


@dataclass(frozen=True)
class PastImport:
    id: str
    imported_at: float
    games: int
    """That it added."""
    changed: int
