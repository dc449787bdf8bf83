"""Rows as an Excel workbook, in which text stays text."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from io import BytesIO

from ohhell.rules.message import Message
from ohhell.words import in_words

Value = Message | str | int | date | None
# Excel's own numbers for these formats. It shows the date as its reader's country writes one.
AS_TEXT, AS_DATE = 49, 14


def workbook(sheets: Mapping[str, Iterable[Sequence[Value]]]) -> bytes:
    """The first row of each sheet is its headings."""
    # Imported here, so that the server starts without it.
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format({"num_format": AS_TEXT, "bold": True})
        text, day = book.add_format({"num_format": AS_TEXT}), book.add_format({"num_format": AS_DATE})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for row, values in enumerate(rows):
                for column, value in enumerate(values):
                    match value:
                        case Message() | str():
                            words = in_words(value) if isinstance(value, Message) else value
                            sheet.write_string(row, column, words, text if row else heading)
                        case date():
                            sheet.write_datetime(row, column, value, day)
                        case int():
                            sheet.write_number(row, column, value)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()
