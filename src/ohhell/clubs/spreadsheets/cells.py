"""A file's bytes as sheets of rows of text, whatever it was saved as."""

import csv
from collections.abc import Iterable, Iterator
from datetime import date
from io import BytesIO, StringIO
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, is_zipfile

import chardet
from python_calamine import CalamineError, CalamineWorkbook, CellError, MergedCellsNotSupported, PasswordError

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from .dates import day_in
from .limits import (
    LARGEST_UNPACKED,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_PACKING,
    MOST_ROWS,
    SMALL_UNPACKED,
    file_too_large,
)
from .reading import Place
from .words import number_in

# A few accents among many figures are too little to tell code pages apart, so there is only one.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
SEPARATORS = "\t;|,"
SAMPLE = 10_000


class Row(NamedTuple):
    place: Place
    cells: dict[int, str]
    """By column, without the empty ones."""

    def at(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")


def sheets_of(file: bytes) -> list[list[Row]]:
    """The rows that have anything in them, of each sheet that has any."""
    encoding = chardet.detect(file, include_encodings=ENCODINGS, max_bytes=len(file) + 1)["encoding"]
    rows = (
        _text_rows(file.decode(encoding, "replace").replace("\0", "")) if encoding else _workbook_rows(file)
    )
    sheets: dict[str | None, list[Row]] = {}
    cells = 0
    for count, row in enumerate(rows):
        cells += len(row.cells)
        if cells > MOST_CELLS:
            raise Refused("too_large", say("A file can have at most {most} filled cells.", most=MOST_CELLS))
        if count == MOST_ROWS or len(row.cells) > MOST_COLUMNS:
            most = {"rows": MOST_ROWS, "columns": MOST_COLUMNS}
            raise Refused(
                "too_large", say("A file can have at most {rows} rows and {columns} columns.", **most)
            )
        sheets.setdefault(row.place.sheet, []).append(row)
    return list(sheets.values())


def _text_rows(text: str) -> Iterator[Row]:
    # Not `csv.Sniffer`, which titles, short rows and commas in dates all mislead.
    sample = text.strip()[:SAMPLE].splitlines()
    separator = max(SEPARATORS, key=lambda each: _fit(each, sample))
    # Strict, as a stray quotation mark would otherwise swallow every row after it.
    lines = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    reached = 0
    try:
        for reached, line in enumerate(lines, 1):
            yield from _filled(Place(None, reached), line)
    except csv.Error:
        stray = say("A quotation mark is not closed where its cell ends. Remove it, and try again.")
        raise Refused("bad_file", Place(None, reached + 1).remark(stray).message) from None


def _fit(separator: str, lines: list[str]) -> tuple[int, int]:
    """How much of the text it leaves as scores and dates, and in how many cells."""
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    cells = [cell.strip() for row in rows if len(row) > 1 for cell in row]
    return sum(len(cell) for cell in cells if number_in(cell) is not None or day_in(cell)), len(cells)


def _workbook_rows(file: bytes) -> Iterator[Row]:
    try:
        if is_zipfile(BytesIO(file)):
            _check_unpacked_size(file)
        workbook = CalamineWorkbook.from_filelike(BytesIO(file))
        sheets = {name: rows for name in workbook.sheet_names if (rows := _values(workbook, name))}
    except PasswordError:
        raise Refused("bad_file", say("This workbook has a password. Save a copy without one.")) from None
    except (BadZipFile, CalamineError):
        unknown = say("This is not a spreadsheet, or it is damaged. Save it again as Excel or CSV.")
        raise Refused("bad_file", unknown) from None
    for name, rows in sheets.items():
        for number, values in enumerate(rows, 1):
            yield from _filled(Place(name if len(sheets) > 1 else None, number), values)


def _check_unpacked_size(file: bytes) -> None:
    size = sum(part.file_size for part in ZipFile(BytesIO(file)).infolist())
    if size > LARGEST_UNPACKED:
        raise file_too_large()
    if size > max(SMALL_UNPACKED, MOST_PACKING * len(file)):
        swollen = say(
            "This workbook unpacks to more than {most} times its size. Copy its results, and paste them.",
            most=MOST_PACKING,
        )
        raise Refused("too_large", swollen)


def _values(workbook: CalamineWorkbook, name: str) -> list[list[object]]:
    """A cell that is merged down several rows, as an evening's date often is, belongs to each."""
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = workbook.get_sheet_by_name(name, load_merged_cells=False), []
    rows: list[list[object]] = [
        [*row] for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
    ]
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _filled(place: Place, values: Iterable[object]) -> Iterator[Row]:
    if cells := {column: text for column, value in enumerate(values) if (text := _as_text(value))}:
        yield Row(place, cells)


def _as_text(value: object) -> str:
    match value:
        case float():
            # Four decimals, so that none is taken for a group of thousands.
            return f"{value:.4f}".removesuffix(".0000")
        case date():
            return value.isoformat()
        case CellError():
            return value.value
        case _:
            return str(value).strip()
