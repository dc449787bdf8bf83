"""The day of each game that was read, and the order in which they were played."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import groupby, pairwise

from ..games import not_a_date
from .choices import ImportChoices, Memory
from .dates import day_in
from .reading import Place, ReadGame, Remark, Sheet, quoted

YEAR = re.compile(r"\b(?:19|20)\d\d(?:[-–/]\d\d)?\b")
NEW_YEAR = 6
"""A date that goes against the file's order by this many months is in another year."""


class Calendar:
    """One file's. It finds what the dates leave open, and leaves out the games that wait for the answer."""

    def __init__(
        self,
        tables: list[list[ReadGame]],
        sheets: list[Sheet],
        choices: ImportChoices,
        memory: Memory,
        layout: str,
    ) -> None:
        days = [(game, day) for games in tables for game in games if (day := day_in(game.written))]
        shown = {day.shows for _, day in days} - {None}
        self.doubts = [(g, day) for g, day in days if day.day_first != day.month_first and len(shown) != 1]
        self.order = (
            memory.setting(choices.dates, "dates", layout) if self.doubts else next(iter(shown), None)
        )
        self.problems: list[Remark] = []
        self.first_without_year: ReadGame | None = None
        self.year, self._memory = choices.year, memory
        self._titles = dict(_years_in_titles(sheets)) if any(day.lacks_year for _, day in days) else {}
        self._title: int | None = None
        self._latest: date | None = None

    def in_order(self, games: list[ReadGame]) -> list[ReadGame]:
        """One table's games with their days, those of each day as they were played."""
        days = [day for game in games if (day := day_in(game.written))]
        steps = pairwise(day.read(self.order) for day in days)
        # Without years, one step back may be only a new year.
        falling = sum((a > b) - (a < b) for a, b in steps) > any(day.lacks_year for day in days)
        dated = [each for game in games if (each := self._dated(game, falling))]
        ordered = []
        for _, group in groupby(reversed(dated) if falling else dated, lambda each: each.game.day):
            run = list(group)
            numbers = [each.number for each in run if each.number is not None]
            ordered += run[::-1] if numbers[1:] and all(a > b for a, b in pairwise(numbers)) else run
        return ordered

    def _dated(self, read: ReadGame, falling: bool) -> ReadGame | None:
        written = day_in(read.written)
        if written is None:
            return read
        if not self.order and written.day_first != written.month_first:
            return None
        day = written.read(self.order)
        if written.lacks_year:
            if (year := self._year_of(read, day, falling)) is None:
                return None
            try:
                day = day.replace(year=year)
            except ValueError:
                self.problems.append(read.place.remark(not_a_date(f"{quoted(read.written)} {year}")))
                return None
        self._latest = day
        return read._replace(game=replace(read.game, day=day))

    def _year_of(self, read: ReadGame, day: date, falling: bool) -> int | None:
        if (title := self._titles.get(read.place)) and title != self._title:
            self._title = title
            return title
        if self._latest:
            onward = -1 if falling else 1
            return self._latest.year + onward * (onward * (self._latest.month - day.month) >= NEW_YEAR)
        if not self.first_without_year:
            self.first_without_year = read
            # Remembered for this very evening, as the next file may be next year's.
            self.year = self._memory.answer(self.year, "year", read.written, read.game.scores[0])
        return self.year


def _years_in_titles(sheets: list[Sheet]) -> Iterator[tuple[Place, int]]:
    """For each row, the year that its sheet's name or the latest title gives, if that gives only one."""
    for sheet in sheets:
        named = YEAR.findall(sheet.name)
        for row in sheet.rows:
            if len(row.cells) <= 2 and not any(map(day_in, row.cells.values())):
                named = YEAR.findall(row.at(*row.cells)) or named
            if len(named) == 1 and named[0].isdigit():
                yield row.place, int(named[0])
