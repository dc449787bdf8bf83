"""How much one file may hold."""

from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say

MB = 1024 * 1024
LARGEST_FILE, LARGEST_UNPACKED = 10 * MB, 100 * MB
# Results pack to about a tenth. Only a small workbook, being mostly styles, may pack much better.
MOST_PACKING, SMALL_UNPACKED = 100, 5 * MB
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 250_000, 1_000, 2_500_000
MOST_REMARKS = 2_000
MOST_SECONDS = 60


def file_too_large() -> Refused:
    sizes = {"packed": LARGEST_FILE // MB, "unpacked": LARGEST_UNPACKED // MB}
    return Refused("too_large", say("A file can be at most {packed} MB, or {unpacked} MB unpacked.", **sizes))


def too_much_to_read() -> Refused:
    cause = say("This file is damaged, or spreads over too many cells. Copy its results, and paste them.")
    return Refused("bad_file", cause)
