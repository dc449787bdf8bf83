"""How much one file may hold."""

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

MB = 1024 * 1024
LARGEST_FILE, LARGEST_UNPACKED = 10 * MB, 100 * MB
# Results pack to about a tenth. Only a small workbook, being mostly styles, may pack much better.
MOST_PACKING, SMALL_UNPACKED = 100, 5 * MB
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 250_000, 1_000, 2_500_000
LONGEST_CELL = 200
"""More can only be a remark, and is cut off: a regular expression holds up the whole node while it runs."""
MOST_REMARKS = 2_000
MOST_SECONDS = 60


def file_too_large() -> Refused:
    sizes = {"packed": LARGEST_FILE // MB, "unpacked": LARGEST_UNPACKED // MB}
    return Refused("too_large", say("A file can be at most {packed} MB, or {unpacked} MB unpacked.", **sizes))


def is_workbook(file: bytes) -> bool:
    """A small one can take any amount of memory to open, which text cannot."""
    return file.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def check_packing(packed: int, unpacked: int) -> None:
    if unpacked > LARGEST_UNPACKED:
        raise file_too_large()
    if unpacked > max(SMALL_UNPACKED, MOST_PACKING * packed):
        swollen = say(
            "This workbook unpacks to more than {most} times its size. Copy its results, and paste them.",
            most=MOST_PACKING,
        )
        raise Refused("too_large", swollen)


def check_size(widths: list[int]) -> None:
    """From how many filled cells each row has."""
    if sum(widths) > MOST_CELLS:
        raise Refused("too_large", say("A file can have at most {most} filled cells.", most=MOST_CELLS))
    if len(widths) > MOST_ROWS or max(widths, default=0) > MOST_COLUMNS:
        most = {"rows": MOST_ROWS, "columns": MOST_COLUMNS}
        raise Refused("too_large", say("A file can have at most {rows} rows and {columns} columns.", **most))


def too_much_to_read() -> Refused:
    cause = say("This file is damaged, or spreads over too many cells. Copy its results, and paste them.")
    return Refused("bad_file", cause)
