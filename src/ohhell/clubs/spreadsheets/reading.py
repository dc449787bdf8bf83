"""A file's cells, which are stored while its keeper looks them over, and what is read from them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ohhell.rules.message import Message, say

from ..games import NamedGame

LONGEST_QUOTE = 40


class Place(NamedTuple):
    sheet: str | None
    """None in a file with only one."""
    row: int
    column: str | None = None
    """What the row was, before its sheet was turned."""

    def remark(self, text: Message) -> "Remark":
        if self.column:
            return Remark(self, say("Column {column}: {remark}", column=self.column, remark=text))
        if self.sheet is None:
            return Remark(self, say("Row {row}: {remark}", row=self.row, remark=text))
        return Remark(self, say("{sheet}, row {row}: {remark}", sheet=self.sheet, row=self.row, remark=text))


class Remark(NamedTuple):
    place: Place
    message: Message


class Row(NamedTuple):
    place: Place
    cells: dict[int, str]
    """By column, without the empty ones."""

    def at(self, *columns: int) -> str:
        return " ".join(self.cells[column] for column in columns if column in self.cells)


class Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[Row]


class ReadGame(NamedTuple):
    place: Place
    rows: list[Row]
    game: NamedGame
    written: str
    """Its date as the file has it. The day is settled last, as that takes the other dates."""
    number: int | None


@dataclass
class Findings:
    problems: list[Remark] = field(default_factory=list)
    """Rows that may hold a game, and could not be read."""
    passed_over: list[Row] = field(default_factory=list)


def quoted(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= LONGEST_QUOTE else f"{words[:LONGEST_QUOTE]}…"
