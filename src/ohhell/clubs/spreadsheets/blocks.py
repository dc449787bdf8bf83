"""Finding the blocks of rows in a file, and what each of their columns is for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from .cells import Row
from .dates import day_in
from .reading import Place
from .words import Role, means_absent, number_in, role_of, sums_up

BESIDE_A_SCORE: tuple[Role, ...] = ("game", "place", "bids_made", "hands", "source", "struck")


@dataclass(frozen=True)
class Block:
    """A row of headings, and the rows down to the next one. Whatever is above the first has no headings."""

    headings: Row | None
    rows: list[Row]

    def heading(self, column: int) -> str:
        return self.headings.at(column) if self.headings else ""

    @cached_property
    def values(self) -> dict[int, list[str]]:
        """What is in each column, from left to right."""
        values: dict[int, list[str]] = {
            column: [] for column in (self.headings.cells if self.headings else ())
        }
        for row in self.rows:
            for column, text in row.cells.items():
                values.setdefault(column, []).append(text)
        return dict(sorted(values.items()))

    @cached_property
    def _by_role(self) -> dict[Role | None, list[int]]:
        by_role: dict[Role | None, list[int]] = {}
        for column in self.values:
            by_role.setdefault(role_of(self.heading(column)), []).append(column)
        return by_role

    def columns(self, role: Role | None) -> list[int]:
        return self._by_role.get(role, [])

    def column(self, role: Role) -> int | None:
        return next(iter(self.columns(role)), None)

    @cached_property
    def date(self) -> int:
        """The column with the most dates, of those with a heading for one if there are any."""
        columns = self.columns("date") or self.columns("day") or self.values
        return max(columns, key=lambda column: sum(bool(day_in(text)) for text in self.values[column][:50]))

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """Each column of names with its column of scores. There are none if the names are the headings."""
        names = [column for column in self.columns("player") if self._mostly_words(column)]
        scores = self.columns("score") or (self.players if len(self.players) == len(names) else [])
        # A few names beside many games are a table of standings.
        if not any(2 * len(self.values[column]) > len(self.rows) for column in names):
            return []
        return list(zip(names, scores, strict=False))

    @cached_property
    def players(self) -> list[int]:
        """The columns of scores under a heading that can only be a name."""
        unknown = (column for column in self.columns(None) if column != self.date and self.heading(column))
        return [column for column in unknown if self._holds_scores(column)]

    @cached_property
    def used(self) -> set[int | None]:
        beside = map(self.column, BESIDE_A_SCORE) if len(self.pairs) == 1 else ()
        return {self.date, *(chain(*self.pairs) if self.pairs else self.players), *beside}

    def is_summary(self, row: Row) -> bool:
        """Whether it has a word such as "Total" first, or in place of its date."""
        return sums_up(row.at(self.date)) or sums_up(row.at(min(row.cells)))

    def _holds_scores(self, column: int) -> bool:
        """One score is enough, or mostly mistyped ones, so that the rest are reported and not passed over."""
        written = [text for text in self.values[column] if not means_absent(text)]
        has_score = any(number_in(text) is not None for text in written)
        return has_score or 2 * sum(map(_mistyped, written)) >= len(written)

    def _mostly_words(self, column: int) -> bool:
        """Under "Players" there may be only how many."""
        return not self.players or any(number_in(text) is None for text in self.values[column])


def _mistyped(text: str) -> bool:
    return text.startswith("#") or 2 * sum(map(str.isdigit, text)) >= len(text)


def blocks_in(sheets: list[list[Row]]) -> list[Block]:
    blocks = [block for rows in sheets for block in _split(rows, _are_headings)]
    if any(block.headings for block in blocks):
        return blocks
    # With no word for the date that we know, the headings are whatever is above the first game.
    tops = {_above_first_game(rows) for rows in sheets}
    return [block for rows in sheets for block in _split(rows, lambda row: row.place in tops)]


def looks_like_a_game(row: Row) -> bool:
    has_score = any(number_in(text) is not None and not day_in(text) for text in row.cells.values())
    return len(row.cells) > 2 and has_score and _has_date(row)


def _split(rows: list[Row], are_headings: Callable[[Row], bool]) -> Iterator[Block]:
    block = Block(None, [])
    for row in rows:
        if are_headings(row):
            yield block
            block = Block(row, [])
        else:
            block.rows.append(row)
    yield block


def _are_headings(row: Row) -> bool:
    dated = any(role_of(text) in ("date", "day") for text in row.cells.values())
    return dated and len(row.cells) > 2 and _has_words(row) and not _has_date(row)


def _above_first_game(rows: list[Row]) -> Place | None:
    for row, below in pairwise(rows):
        if looks_like_a_game(below):
            return row.place if _has_words(row) and not _has_date(row) else None
    return None


def _has_words(row: Row) -> bool:
    return sum(number_in(text) is None for text in row.cells.values()) > 1


def _has_date(row: Row) -> bool:
    return any(map(day_in, row.cells.values()))
