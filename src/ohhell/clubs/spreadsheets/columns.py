"""What each of a table's columns is for. A guess fills in what its keeper has not said."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from xlsxwriter.utility import xl_col_to_name

from .choices import ColumnRole
from .dates import day_in, is_date
from .reading import quoted
from .tables import SheetTable
from .words import Word, means_absent, names_a_game, number_in, plain, role_of

SAMPLE = 50
ALSO_NAMES = "ronda", "dia", "tag"
"""Words for a round or a day. They mean that only above numbers that count."""
BESIDE_A_SCORE: tuple[ColumnRole, ...] = ("place", "bids_made", "hands", "source", "struck")
Doubt = tuple[ColumnRole, list["Column"]]
"""A role that no column has, and those that could have it."""


@dataclass(eq=False)
class Column:
    index: int
    id: str
    """Its heading, so that one choice holds for every sheet and for the next file."""
    heading: str
    values: list[str]
    role: ColumnRole | None = None

    @cached_property
    def word(self) -> Word | None:
        """What its heading says, unless it may be someone's."""
        if 2 * sum(map(names_a_game, self.values[:SAMPLE])) > len(self.values[:SAMPLE]):
            return "game"
        if self.heading and plain(self.heading) not in ALSO_NAMES:
            return role_of(self.heading)
        numbers = [number for text in self.values[:SAMPLE] if (number := number_in(text)) is not None]
        counts = all(abs(b - a) <= 1 or 1 in (a, b) for a, b in pairwise(numbers))
        return "game" if counts and (len(numbers) > 2 or 1 in numbers) else None

    @property
    def dates(self) -> int:
        """Of the first rows. Only where no score is expected is a number a spreadsheet's count of days."""
        return sum(
            bool(day_in(t) if self.word in ("date", "name") else is_date(t)) for t in self.values[:SAMPLE]
        )

    @cached_property
    def holds_scores(self) -> bool:
        """One is enough, or mostly mistyped ones, so that the rest are reported and not passed over."""
        texts = [text for text in self.values if not means_absent(text)][:SAMPLE]
        mistyped = sum(text[0] == "#" or 2 * sum(map(str.isdigit, text)) >= len(text) for text in texts)
        return any(number_in(text) is not None for text in texts) or 2 * mistyped > len(texts)


def columns_of(table: SheetTable) -> list[Column]:
    values: dict[int, list[str]] = {index: [] for index in table.headings.cells}
    for row in table.rows:
        for index, text in row.cells.items():
            values.setdefault(index, []).append(text)
    columns, seen = [], Counter[str]()
    for index in sorted(values):
        label = quoted(table.headings.at(index)) or f"({xl_col_to_name(index)})"
        seen[label.casefold()] += 1
        label += f" ({seen[label.casefold()]})" if seen[label.casefold()] > 1 else ""
        columns.append(Column(index, label, table.headings.at(index), values[index]))
    return columns


class Guess:
    """Gives every column a role, and says where it is unsure."""

    def __init__(self, columns: list[Column]) -> None:
        self._columns = columns
        dates = {each: each.dates for each in self._having(None)}
        dated = [
            c for c, count in dates.items() if 3 * count >= len(c.values[:SAMPLE]) > 0 and c.word != "other"
        ]
        self._give_one("date", sorted(self._headed("date") or dated, key=lambda each: -dates[each]))
        self._give("ignored", self._standings())
        names = self._headed("name")
        if self._figures():  # Under "Players" there may be only how many.
            names = [each for each in names if 2 * sum(map(str.isdigit, each.values)) <= len(each.values)]
        wanted = len(self._having("score") + self._headed("score") or self._figures()) or 1
        self._give("name", names[: max(0, wanted - len(self._having("name")))])
        self.doubt = self._scores() if self._having("name") else self._players()
        self._give("ignored", columns)

    def _scores(self) -> Doubt | None:
        names = self._having("name")
        wanted = len(names) - len(self._having("score"))
        if len(scores := self._headed("score") or self._figures()) == wanted:
            self._give("score", scores)
        elif wanted:
            figures = [each for each in self._having(None) if each.holds_scores and each.word != "game"]
            return "score", figures if wanted > 0 else []
        for role in BESIDE_A_SCORE if len(names) == 1 else ():
            self._give_one(role, self._headed(role))
        # Not a row's own number, which is different in every row.
        games = [each for each in self._headed("game") if len(set(each.values)) < len(names[0].values)]
        self._give_one("game", sorted(games, key=lambda each: -sum(a == b for a, b in pairwise(each.values))))
        return None

    def _players(self) -> Doubt | None:
        self._give_one("game", self._headed("game"))
        self._give("player", self._figures())
        players, words = self._having("player"), [each for each in self._headed(None) if each.values]
        if len(players) < 2 or self._having("score"):
            return "name", words
        # Words that change while the date does not could be names, and the "players" their figures.
        keys = next((each.values for each in self._having("game") + self._having("date")), [])
        before = [each for each in words if each.index < players[0].index and 2 * len(set(keys)) <= len(keys)]
        names = [each for each in before if len(set(zip(keys, each.values, strict=False))) == len(keys) > 0]
        return ("name", names) if names else None

    def _standings(self) -> Iterator[Column]:
        """What an empty column sets apart from the games, if it lists each name once with some figure."""
        names, figures = self._headed("name"), self._figures()
        for _, part in groupby(enumerate(self._columns), lambda each: each[1].index - each[0]):
            own = {column for _, column in part}
            listed = [c.values for c in names if c in own and not c.heading[-1].isdigit()]
            is_beside = set(names[:1]) - own or len(set(figures) - own) > 1
            if listed and is_beside and len(own) > 1 and len(set(listed[0])) == len(listed[0]):
                yield from own

    def _having(self, role: ColumnRole | None) -> list[Column]:
        return [column for column in self._columns if column.role == role]

    def _headed(self, word: str | None) -> list[Column]:
        return [column for column in self._having(None) if column.word == word]

    def _figures(self) -> list[Column]:
        return [column for column in self._headed(None) if column.holds_scores]

    def _give(self, role: ColumnRole, columns: Iterable[Column]) -> None:
        for column in columns:
            column.role = column.role or role

    def _give_one(self, role: ColumnRole, columns: list[Column]) -> None:
        self._give(role, [] if self._having(role) else columns[:1])
