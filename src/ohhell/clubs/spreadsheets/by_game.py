"""A block with a row for each game. Its names are headings, or each is beside its score."""

from itertools import pairwise

from xlsxwriter.utility import xl_col_to_name

from ohhell.rules.message import say

from ..games import NamedScore
from .blocks import Block
from .cells import Row
from .dates import day_in
from .findings import Findings, Unreadable, day_of, quoted, total_of
from .words import means_absent, number_in


def read_games(block: Block, findings: Findings) -> None:
    nameless, sums = _nameless_columns(block), _sums(block)
    for row in block.rows:
        written = _entries(block, row)
        if _is_no_game(block, row, [text for _, text in written], sums):
            findings.pass_over(row)
            continue
        with findings.noting_problems(row.place):
            day_of(row.at(block.date))
            for column in nameless:
                _check_empty(row, column)
            named = ((findings.name(name), text) for name, text in written)
            scores = [NamedScore(name, total_of(name, text)) for name, text in named]
            findings.add_game(row.place, row.at(block.date), scores)


def _entries(block: Block, row: Row) -> list[tuple[str, str]]:
    """Each name and score of those who played. An empty cell is an absence only under a heading."""
    if block.pairs:
        pairs = ((row.at(name), row.at(score)) for name, score in block.pairs)
        return [(name, score) for name, score in pairs if not means_absent(score or name)]
    return [
        (block.heading(column), row.at(column))
        for column in block.players
        if not means_absent(row.at(column))
    ]


def _is_no_game(block: Block, row: Row, scores: list[str], sums: list[int] | None) -> bool:
    if day_in(row.at(block.date)):
        return not scores
    adds_up = not row.at(block.date) and _numbers(block, row) == sums
    return adds_up or block.is_summary(row) or all(number_in(text) is None for text in scores)


def _sums(block: Block) -> list[int] | None:
    """What a row of totals would hold, as it may have no label."""
    games = [_numbers(block, row) for row in block.rows if day_in(row.at(block.date))]
    return list(map(sum, zip(*games, strict=True))) if len(games) > 1 and block.players else None


def _numbers(block: Block, row: Row) -> list[int]:
    return [number_in(row.at(column)) or 0 for column in block.players]


def _nameless_columns(block: Block) -> list[int]:
    """Those among the players' or right after them, where a number is probably someone's score."""
    if not block.players or block.pairs:
        return []
    among = range(block.players[0] - 1, block.players[-1] + 2)
    blank = (column for column in among if column in block.values and not block.heading(column))
    return [column for column in blank if column != block.date and not _counts_rows(block.values[column])]


def _counts_rows(texts: list[str]) -> bool:
    numbers = [number for text in texts if (number := number_in(text)) is not None]
    return numbers[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))


def _check_empty(row: Row, column: int) -> None:
    if number_in(row.at(column)) is not None:
        where = {"text": quoted(row.at(column)), "column": xl_col_to_name(column)}
        raise Unreadable(say("{text} is in column {column}, which has no name above it.", **where))
