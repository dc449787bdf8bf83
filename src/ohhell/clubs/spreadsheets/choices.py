"""What a keeper says about a file, and what is remembered of that for the next."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.setup import Typed

from ..club import MOST_NAMES, Club
from ..games import FIRST_YEAR

T = TypeVar("T")

DateOrder = Literal["day_first", "month_first"]
ColumnRole = Literal[
    "player", "date", "game", "name", "score", "place", "ignored", "bids_made", "hands", "source", "struck"
]
"""A `player` column has one person's scores. The last four are those of a club's own workbook."""
Mending = Literal["replace", "keep", "add"]


class ImportChoices(Body):
    """Whatever is left out is as it was for an earlier file, or else is guessed."""

    columns: dict[str, ColumnRole] = Field(default_factory=dict)
    """By id."""
    tables: dict[str, bool] = Field(default_factory=dict)
    """Whether to read each, by id."""
    turned: bool | None = None
    """Whether to take the file's columns for rows."""
    lowest_wins: bool | None = None
    dates: DateOrder | None = None
    """Needed where the file does not show whether the day or the month comes first."""
    year: Annotated[int, Field(ge=FIRST_YEAR, le=9000)] | None = None
    """Needed where the file does not give it. It is that of the first such date."""
    names: dict[Typed, Typed | None] = Field(default_factory=dict, max_length=MOST_NAMES)
    """For any of the file's names, the name that it is to have in the club, or null to leave it out."""
    changes: dict[str, Mending] = Field(default_factory=dict)
    """What to do about a game that has changed, by its number in the club."""


@dataclass
class Memory:
    """Answers by question. Each question is hashed, as it may hold a name that is later forgotten."""

    club: Club
    earlier: dict[str, Any]
    latest: dict[str, Any] = field(default_factory=dict)

    def answer(self, chosen: T | None, *question: object) -> T | None:
        key = self.club.scrambled("\n".join(map(str, question)))
        if chosen is not None:
            self.latest[key] = chosen
        return self.earlier.get(key) if chosen is None else chosen

    def setting(self, chosen: T | None, name: str, layout: str, default: T | None = None) -> T | None:
        """As it was for a file with these headings, or else for any."""
        own, usual = self.answer(chosen, name, layout), self.answer(chosen, name, "")
        known = (each for each in (own, usual, default) if each is not None)
        return self.answer(next(known, None), name, layout)
