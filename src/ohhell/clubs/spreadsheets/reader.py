"""From a file's cells and its keeper's choices to its games."""

from dataclasses import dataclass
from datetime import date

from .choices import ImportChoices, Memory
from .columns import Column, Doubt, Guess, columns_of
from .order import Calendar
from .reading import Findings, Sheet
from .rows import RowReader
from .tables import SheetTable, has_games_across, has_score, tables_in, turned
from .words import REMOVED, ROSTER, says


@dataclass
class Grid:
    """A table, with a role for each column."""

    id: str
    table: SheetTable
    columns: list[Column]
    doubt: Doubt | None
    promise: tuple[bool, ...]
    """Only a file's likeliest tables are read unasked, which leaves out standings and hidden copies."""
    read: bool = False


class Reading:
    def __init__(self, sheets: list[Sheet], choices: ImportChoices, memory: Memory) -> None:
        self.found, self.grids, self._choices, self._memory = Findings(), list[Grid](), choices, memory
        self.roster = {row.at(0): bool(row.at(1)) for s in filter(_is_roster, sheets) for row in s.rows[1:]}
        """The names on an exported roster, who may have no games, and whether each has been removed."""
        sheets = [sheet for sheet in sheets if not _is_roster(sheet)]
        top = next((row for s in sheets if not s.hidden for row in s.rows if len(row.cells) > 2), None)
        said = memory.answer(choices.turned, "turned", top and list(top.cells.values())[:2])
        self.turned = bool(top and has_games_across(top)) if said is None else said
        sheets = list(map(turned, sheets)) if self.turned else sheets
        for sheet in sheets:
            self._add_grids(sheet)
        best = max((grid.promise for grid in self.grids), default=())
        for grid in self.grids:
            said = memory.answer(choices.tables.get(grid.id), "table", grid.id, grid.columns[0].id)
            grid.read = grid.promise == best if said is None or len(self.grids) == 1 else said
        read = [grid for grid in self.grids if grid.read]
        layout = str([column.id for grid in read[:1] for column in grid.columns])
        self.lowest_wins = bool(memory.setting(choices.lowest_wins, "lowest wins", layout, default=False))
        tables = [
            RowReader(each.columns, self.found).games(each.table.rows) for each in read if not each.doubt
        ]
        self.calendar = Calendar(tables, sheets, choices, memory, layout)
        games = (game for games in tables for game in self.calendar.in_order(games))
        self.games = sorted(games, key=lambda each: each.game.day or date.min)

    def _add_grids(self, sheet: Sheet) -> None:
        titles, *tables = tables_in(sheet)
        self.found.passed_over += titles.rows if tables else []
        for number, table in enumerate(tables or [titles], 1):
            columns = columns_of(table)
            for column in columns:
                column.role = self._memory.answer(self._choices.columns.get(column.id), "column", column.id)
            doubt, roles = Guess(columns).doubt, {column.role for column in columns}
            has_scores, has_games = any(map(has_score, table.rows)), bool(roles & {"date", "game", "player"})
            promise = (
                "source" in roles,
                bool(tables) and has_scores,
                not sheet.hidden,
                "date" in roles,
                has_games,
            )
            name = f"{sheet.name} ({number})".strip() if number > 1 else sheet.name
            self.grids.append(Grid(name, table, columns, doubt, promise))


def _is_roster(sheet: Sheet) -> bool:
    return says(sheet.rows[0].at(0), ROSTER) and says(sheet.rows[0].at(1), REMOVED)
