"""A club's match of the week: its cards, its end, and what goes into the club's record."""

from dataclasses import replace
from datetime import date, timedelta, tzinfo
from random import Random
from typing import Any

from ohhell.clubs.club import Club
from ohhell.clubs.games import GameResult, Score, placed
from ohhell.daily.calendar import day_at, day_begins
from ohhell.rules import FEWEST_PLAYERS, Level, ranks

from .entrants import Entries
from .match import Match, MatchTerms

SEATS = 4
HANDS: dict[str, Any] = {"preset": "short", "schedule": None, "cap": None, "full_deck": False}
FEWEST_DAYS = 2
"""Counting the day on which it begins. So one that begins on a Sunday runs on to the next."""
LONGEST_WEEK = timedelta(7 + FEWEST_DAYS).total_seconds()


def weekly_match(club: Club, level: Level, now: float, zone: tzinfo, rng: Random) -> Match:
    """A short game under the club's usual rules."""
    rules = replace(club.rules, **HANDS)
    match = Match.new(MatchTerms.shuffled(rules, SEATS, level, rng), now, rng)
    return replace(match, club_id=club.id, ends_at=week_ends(now, zone), next_level=level)


def week_ends(now: float, zone: tzinfo) -> float:
    """The midnight after a Sunday."""
    soonest = day_at(now, zone) + timedelta(FEWEST_DAYS)
    monday = soonest + timedelta(-soonest.weekday() % 7)
    return day_begins(monday, zone)


def last_day(ends_at: float, zone: tzinfo) -> date:
    return day_at(ends_at - 1, zone)


def club_result(entries: Entries, day: date) -> GameResult | None:
    """Of those who finished, if that is enough for a game."""
    finishers = [
        (player, attempt.hands)
        for attempt, _, _, player in entries.entrants
        if player and attempt.finished_at and not attempt.late
    ]
    totals = [sum(hand.points for hand in hands) for _, hands in finishers]
    scores = (
        Score(player, total, place, sum(hand.bid == hand.taken for hand in hands), len(hands))
        for (player, hands), total, place in zip(finishers, totals, ranks(totals), strict=True)
    )
    return GameResult(day, placed(scores)) if len(finishers) >= FEWEST_PLAYERS else None
