"""A sheet as tables: each a row of headings, and the rows down to the next."""

from itertools import takewhile, zip_longest
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from .dates import day_in, is_date
from .limits import check_size
from .reading import Row, Sheet
from .words import means_absent, names_a_game, number_in, role_of


class SheetTable(NamedTuple):
    headings: Row
    rows: list[Row]


def has_score(row: Row) -> bool:
    return any(number_in(text) is not None for text in row.cells.values())


def has_games_across(row: Row) -> bool:
    first, *rest = row.cells.values()
    numbered = role_of(first) == "name" and has_score(row)
    games = sum(is_date(text) or names_a_game(text) or (numbered and text.isdigit()) for text in rest)
    return games > 1 and not (is_date(first) and has_score(row))


def turned(sheet: Sheet) -> Sheet:
    """Its titles stay above it."""
    titles = list(takewhile(lambda row: len(row.cells) == 1, sheet.rows))
    rows: dict[int, Row] = {}
    sheet_of = f"{sheet.name}!" if sheet.rows[0].place.sheet else ""
    for place, cells in sheet.rows[len(titles) :]:
        for column, text in cells.items():
            if column not in rows:
                rows[column] = Row(
                    place._replace(row=column + 1, column=sheet_of + xl_col_to_name(column)), {}
                )
            rows[column].cells[place.row - 1] = text
    check_size([len(row.cells) for row in rows.values()])
    return sheet._replace(rows=titles + [rows[column] for column in sorted(rows)])


def tables_in(sheet: Sheet) -> list[SheetTable]:
    """The first has no headings, and holds the titles. Headings that are only repeated begin no table."""
    tables = [SheetTable(Row(sheet.rows[0].place, {}), [])]
    for row, below in zip_longest(sheet.rows, sheet.rows[1:]):
        if not _are_headings(row, below or row, tables[-1].headings):
            tables[-1].rows.append(row)
        elif row.cells != tables[-1].headings.cells:
            tables.append(SheetTable(row, []))
    return tables


def _are_headings(row: Row, below: Row, earlier: Row) -> bool:
    texts = list(row.cells.values())
    days = [day_in(text) for text in texts if is_date(text)]
    # Under "Date" even "007" and "1/2" are names.
    if len(texts) > 2 and "date" in map(role_of, texts[:1] if has_score(row) else texts):
        return all(day and day.lacks_year for day in days) and None in map(number_in, texts[1:])
    if days or has_score(row) or sum(not means_absent(text) for text in texts) < 2:
        return False
    # Not a row of winners, nor a remark among the games.
    follows_on = role_of(texts[0]) != "other" and not set(texts).isdisjoint(earlier.cells.values())
    leads_games = has_score(below) or any(map(is_date, below.cells.values())) or all(map(role_of, texts))
    return leads_games and (follows_on or len(texts) > len(earlier.cells))
