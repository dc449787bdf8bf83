"""A file's bytes as sheets of rows of text, whatever it was saved as."""

import csv
import re
from collections.abc import Iterable
from datetime import date
from io import BytesIO, StringIO
from typing import Any
from zipfile import BadZipFile, ZipFile, is_zipfile

import chardet
import python_calamine as calamine

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

from . import limits
from .dates import day_in
from .reading import Place, Row, Sheet
from .words import number_in

# A few accents among many figures are too little to tell code pages apart, so there is only one.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
SEPARATORS, SAMPLE = "\t;|,", 10_000
NO_SPREADSHEET = say("This is not a spreadsheet, or it is damaged. Save it again as Excel or CSV.")
JSON = re.compile(r'[\s\[]*\{\s*"')
DITTO = re.compile(r'(^|\t)"(?=[\t;,] ?-?\w)', re.MULTILINE)


def sheets_of(file: bytes) -> list[Sheet]:
    """Those that have anything in them."""
    try:
        sheets = _workbook(file) if limits.is_workbook(file) else [Sheet("", False, _text_rows(file))]
    except calamine.PasswordError:
        raise Refused("bad_file", say("This workbook has a password. Save a copy without one.")) from None
    except (BadZipFile, calamine.CalamineError, csv.Error):
        raise Refused("bad_file", NO_SPREADSHEET) from None
    if not (sheets := [sheet for sheet in sheets if sheet.rows]):
        raise Refused("bad_file", say("There is nothing in this file."))
    limits.check_size([len(row.cells) for sheet in sheets for row in sheet.rows])
    return sheets


def _text_rows(file: bytes) -> list[Row]:
    encoding = chardet.detect(file, include_encodings=ENCODINGS, max_bytes=len(file) + 1)["encoding"]
    if encoding is None:
        raise Refused("bad_file", NO_SPREADSHEET)
    text = DITTO.sub(r"\1〃", file.decode(encoding, "replace").replace("\0", ""))
    if JSON.match(text):
        cause = say("This is a program’s own data (JSON), and no spreadsheet. Have it export Excel or CSV.")
        raise Refused("bad_file", cause)
    # Not `csv.Sniffer`, which titles, short rows and commas in dates all mislead.
    sample = text.strip()[:SAMPLE].splitlines()
    separator = max(SEPARATORS, key=lambda each: _fit(each, sample))

    def rows(**dialect: Any) -> list[Row]:
        lines = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, **dialect)
        return _filled(None, lines)

    try:
        return rows(strict=True)
    except csv.Error:  # Cells that are pasted are not quoted, so their quotation marks are their own.
        return rows(quoting=csv.QUOTE_NONE)


def _fit(separator: str, lines: list[str]) -> tuple[int, int]:
    """How much of the text it leaves as scores and dates, and in how many cells."""
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    cells = [cell.strip() for row in rows if len(row) > 1 for cell in row]
    return sum(len(cell) for cell in cells if number_in(cell) is not None or day_in(cell)), len(cells)


def _workbook(file: bytes) -> list[Sheet]:
    if is_zipfile(BytesIO(file)):
        limits.check_packing(len(file), sum(part.file_size for part in ZipFile(BytesIO(file)).infolist()))
    book = calamine.CalamineWorkbook.from_filelike(BytesIO(file))
    shown = {each.name for each in book.sheets_metadata if each.visible == calamine.SheetVisibleEnum.Visible}
    found = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
    sheets = {each.name: each.to_python(skip_empty_area=False, preserve_errors=True) for each in found}
    several = sum(map(bool, sheets.values())) > 1
    return [
        Sheet(name, name not in shown, _filled(name if several else None, sheets[name])) for name in sheets
    ]


def _filled(sheet: str | None, lines: Iterable[Iterable[object]]) -> list[Row]:
    rows = []
    for number, values in enumerate(lines, 1):
        if cells := {column: text for column, value in enumerate(values) if (text := _as_text(value))}:
            rows.append(Row(Place(sheet, number), cells))
        if len(rows) > limits.MOST_ROWS:
            break
    return rows


def _as_text(value: object) -> str:
    match value:
        case float():
            # Four decimals, so that none is taken for a group of thousands.
            return f"{value:.4f}".removesuffix(".0000")
        case date():
            return value.isoformat().removesuffix("T00:00:00")
        case calamine.CellError():
            return value.value
        case _:
            return str(value).strip()[: limits.LONGEST_CELL]
