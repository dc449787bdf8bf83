"""Dates as people write them."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from babel.dates import get_day_names, get_month_names
from dateutil import parser

from ohhell.words import LANGUAGES

from ..games import FIRST_YEAR
from .reading import DateOrder
from .words import without_accents

LOCALES = {*LANGUAGES, "en_GB", "es_MX", "fr_CH", "de_AT", "nl_BE", "it", "pt", "da", "nb", "sv", "pl", "ro"}
# A spreadsheet counts days from here, and shows the count once a date has lost its format.
SERIAL_ZERO, SERIALS = date(1899, 12, 30), range(20_000, 70_000)
# As Excel and typists have them, and Babel does not.
OTHER_SPELLINGS = {"mrz": "mar", "maerz": "mar", "setiembre": "sep"}
FILLERS = "the de del o a las le er den dem am um uhr op om uur ( ) ’"

YEAR_FIRST = re.compile(r"\D*\d{4}\D+(\d\d?)\D+\d")
YEAR_LAST = re.compile(r"\D*(\d\d?)[-/. ]+(\d\d?)[-/. ]+\d\d(?!:)")
# Tuesday in Spanish and French, if what follows is a whole date by itself. Otherwise it is March.
TUESDAY = re.compile(r"mar\W+(.+)", re.IGNORECASE)
NUMBER = re.compile(r"(\d+)([.,]\d+)?")


class Day(NamedTuple):
    """What a cell means if days come first, and if months do. For most the two are the same."""

    day_first: date
    month_first: date
    shows: DateOrder | None = None
    """The only order in which it makes sense, as with 25/12/2020."""


def _spellings(names_in: Callable[..., Mapping[int, str]]) -> list[Any]:
    """For each month or weekday in turn, its names in all the languages."""
    ways = product(("wide", "abbreviated"), ("format", "stand-alone"), LOCALES)
    forms = [names_in(*way) for way in ways]
    return [tuple({without_accents(form[key]).rstrip(".") for form in forms}) for key in sorted(forms[0])]


class _Words(parser.parserinfo):
    def __init__(self) -> None:
        self.MONTHS = _spellings(get_month_names)
        self.WEEKDAYS = _spellings(get_day_names)
        self.JUMP = [*self.JUMP, *FILLERS.split()]
        super().__init__()

    def month(self, name: str) -> int | None:
        return super().month(OTHER_SPELLINGS.get(name.lower(), name))

    def weekday(self, name: str) -> int | None:
        return None if self.month(name) else super().weekday(name)

    def ampm(self, name: str) -> int | None:
        # These are also "on" and "at".
        return None if name.lower() in ("am", "a") else super().ampm(name)


_PARSER = parser.parser(_Words())


@cache
def day_in(text: str) -> Day | None:
    """None unless it is a whole date, with its year."""
    if number := NUMBER.fullmatch(text):
        if len(number[1]) == len("45000") and int(number[1]) in SERIALS:
            return _only(SERIAL_ZERO + timedelta(int(number[1])))
        return _only(_parsed(text, day_first=False)) if len(text) == len("20240331") else None
    if (tuesday := TUESDAY.fullmatch(text)) and (meant := day_in(tuesday[1])):
        return meant
    text = without_accents(text)
    if numbers := YEAR_FIRST.match(text):
        day = _parsed(text, day_first=False)
        return _only(day) if day and day.month == int(numbers[1]) else None
    if numbers := YEAR_LAST.match(text):
        return _either(text, int(numbers[1]), int(numbers[2]))
    return _only(_parsed(text, day_first=True))


def _either(text: str, first: int, second: int) -> Day | None:
    day = _parsed(text, day_first=True)
    # The parser makes what it can of 32/01/24, by taking the 32 for a year.
    if day is None or {day.day, day.month} != {first, second}:
        return None
    if day.day > 12:
        return Day(day, day, "day_first" if day.day == first else "month_first")
    return Day(date(day.year, second, first), date(day.year, first, second))


def _only(day: date | None) -> Day | None:
    return Day(day, day) if day else None


def _parsed(text: str, day_first: bool) -> date | None:
    """The parser fills in what is missing from a default, so only a whole date is the same with two."""
    try:
        one, other = (
            _PARSER.parse(text, default, ignoretz=True, dayfirst=day_first).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 20))
        )
    except (ValueError, ArithmeticError):
        return None
    return one if one == other and one.year >= FIRST_YEAR else None
