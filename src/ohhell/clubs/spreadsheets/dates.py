"""Dates as people write them."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from babel.dates import get_day_names, get_month_names
from dateutil import parser

from ohhell.rooms.names import without_accents
from ohhell.words import LANGUAGES

from ..games import FIRST_YEAR
from .choices import DateOrder
from .words import KEPT, number_in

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
TIMED = re.compile(r"(.{6,}?),? \d\d?[:.]\d\d\b")
DAY_AND_MONTH = re.compile(r"(?:[^\W\d]+\W+)?(\d\d?)(?:[-/](\d\d?)|\. ?(\d\d|\d(?=\.))\.?)")
LEAP_YEAR, LONGEST = 2000, 100
NUMBER = re.compile(r"(\d+)([.,]\d+)?")


class Day(NamedTuple):
    """What a cell means if days come first, and if months do. For most the two are the same."""

    day_first: date
    month_first: date
    lacks_year: bool = False
    shows: DateOrder | None = None
    """The only order in which it makes sense, as with 25/12/2020."""

    def read(self, order: DateOrder | None) -> date:
        return self.month_first if order == "month_first" else self.day_first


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


@lru_cache(KEPT)
def day_in(text: str) -> Day | None:
    """None unless it has a day and a month. One without a year is put in a leap year."""
    if len(text) > LONGEST or not any(map(str.isdigit, text)):
        return None
    if (timed := TIMED.match(text)) and (day := _whole(timed[1])):
        return day
    if short := DAY_AND_MONTH.fullmatch(text):
        day = _whole(f"{short[1]}/{short[2] or short[3]}/{LEAP_YEAR}")
    elif (day := _whole(text)) or NUMBER.fullmatch(text) or not any(map(str.isalpha, text)):
        return day
    else:
        day = _whole(f"{text} {LEAP_YEAR}")
    return day._replace(lacks_year=True) if day and day.day_first.year == LEAP_YEAR else None


def is_date(text: str) -> bool:
    """And not a number that could be a spreadsheet's count of days."""
    return number_in(text) is None and day_in(text) is not None


def _whole(text: str) -> Day | None:
    if number := NUMBER.fullmatch(text):
        if len(number[1]) == len("45000") and int(number[1]) in SERIALS:
            return _only(SERIAL_ZERO + timedelta(int(number[1])))
        return _only(_parsed(text, day_first=False)) if len(text) == len("20240331") else None
    if (tuesday := TUESDAY.fullmatch(text)) and (meant := _whole(tuesday[1])):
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
        return Day(day, day, shows="day_first" if day.day == first else "month_first")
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
