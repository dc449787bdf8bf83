"""Setting, ending and dropping a club's seasons. A request names a season by its first day."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field

from ohhell.rooms.names import clean_name
from ohhell.rooms.refusal import Refused
from ohhell.rooms.setup import Typed
from ohhell.rules.message import say

from .club import Club
from .commands import ClubCommand, Context, day_in_words
from .games import FIRST_YEAR, not_a_date
from .seasons import Season, season_of

MOST_SEASONS = 500
MOST_BEST = 1000
LAST_YEAR = 2999

Day = Annotated[date, Field(strict=False)]


class SetSeason(ClubCommand):
    """Add a season, or change the one that begins on `season`. The keeper's seasons cannot overlap."""

    season: Day | None = None
    name: Typed | None = None
    first: Day
    last: Day
    best: Annotated[int, Field(ge=1, le=MOST_BEST)] | None = None
    """How many of each player's games count. Left out, they all do."""

    def apply(self, club: Club, context: Context) -> Club:
        for day in self.first, self.last:
            if not FIRST_YEAR <= day.year <= LAST_YEAR:  # A date field takes a typed "24" for the year 24.
                raise Refused("bad_entry", not_a_date(day.isoformat()))
        if self.last < self.first:
            raise Refused("bad_entry", say("A season cannot end before it begins."))
        name = clean_name(self.name) if self.name and self.name.strip() else None
        closed = any(old.closed and (old.first, old.last) == (self.season, self.last) for old in club.seasons)
        season = Season(self.first, self.last, name, self.best, closed)
        return _with(_without(club, self.season), season)


class EndSeason(ClubCommand):
    """Make today the season's last day, and name its champion now."""

    season: Day

    def apply(self, club: Club, context: Context) -> Club:
        today = season_of(context.today, club.seasons)
        if self.season > context.today:
            raise Refused("not_now", say("That season has not begun yet."))
        if today.first != self.season:
            return club
        return _with(_without(club, today.first), replace(today, last=context.today, closed=True))


class DropSeason(ClubCommand):
    """Its games stay, and count in their calendar years."""

    season: Day

    def apply(self, club: Club, context: Context) -> Club:
        return _without(club, self.season)


class NoteCelebrated(ClubCommand):
    """The caller has been shown the champion of the season that ended on this day."""

    for_keepers = False
    last: Day

    def apply(self, club: Club, context: Context) -> Club:
        own = club.own_player(context.by)
        return club.with_player(own.number, celebrated=min(self.last, context.today))


def _without(club: Club, first: date | None) -> Club:
    return replace(club, seasons=tuple(season for season in club.seasons if season.first != first))


def _with(club: Club, season: Season) -> Club:
    if season in club.seasons:
        return club
    if other := next(filter(season.overlaps, club.seasons), None):
        overlap = say(
            "Another season runs from {first} to {last}. Choose other dates, or change that one first.",
            first=day_in_words(other.first),
            last=day_in_words(other.last),
        )
        raise Refused("bad_entry", overlap)
    if len(club.seasons) >= MOST_SEASONS:
        raise Refused("too_large", say("A club can have at most {most} seasons.", most=MOST_SEASONS))
    return replace(club, seasons=tuple(sorted((*club.seasons, season), key=lambda each: each.first)))


SEASON_COMMANDS: dict[str, type[ClubCommand]] = {
    "season": SetSeason,
    "end-season": EndSeason,
    "drop-season": DropSeason,
    "celebrated": NoteCelebrated,
}
