"""What a file was found to hold. It is stored while its keeper looks it over."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, Self

from ohhell.rules.message import Message, say

from ..games import NamedGame, NamedScore

DateOrder = Literal["day_first", "month_first"]


@dataclass(frozen=True)
class Place:
    """Where something is in the file."""

    sheet: str | None
    """None in a file with only one."""
    row: int

    def remark(self, text: Message) -> "Remark":
        if self.sheet is None:
            return Remark(self, say("Row {row}: {remark}", row=self.row, remark=text))
        return Remark(self, say("{sheet}, row {row}: {remark}", sheet=self.sheet, row=self.row, remark=text))


@dataclass(frozen=True)
class Remark:
    place: Place
    message: Message


@dataclass(frozen=True)
class ReadGame:
    place: Place
    game: NamedGame
    written: str
    """Its date as the file has it."""
    month_first: date
    """Its day if the month comes first. Until that is settled, `game` has the day first."""

    @property
    def in_doubt(self) -> bool:
        return self.month_first != self.game.day

    def dated(self, order: DateOrder | None) -> Self:
        if order is None or not self.in_doubt:
            return self
        day = self.game.day if self.game.day and order == "day_first" else self.month_first
        return replace(self, game=replace(self.game, day=day), month_first=day)


@dataclass(frozen=True)
class Reading:
    games: tuple[ReadGame, ...]
    problems: tuple[Remark, ...]
    """Rows that may hold a game, and could not be read."""
    passed_over: tuple[Remark, ...]
    """Titles, totals and columns that are no part of any game."""
    roster: dict[str, bool]
    """The names on an exported roster, who may have no games, and whether each has been removed."""


def fault_in(scores: Sequence[NamedScore]) -> Message | None:
    """Why these scores are not a game, if they are not."""
    if len(scores) < 2:
        return say("A game needs two scores or more.")
    name, count = Counter(score.name for score in scores).most_common(1)[0]
    return say("{name} has two scores in one game.", name=name) if count > 1 else None
