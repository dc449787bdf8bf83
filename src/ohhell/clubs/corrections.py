"""What a keeper can change in a game of the club's record."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.refusal import Refused
from ohhell.rules import FEWEST_PLAYERS
from ohhell.rules.message import say

from .club import MOST_NAMES, Club
from .commands import Number
from .games import FIRST_YEAR, ClubGame, GameResult, Score, favours_lowest, not_a_date, places_by
from .limits import MOST_PLAYERS, too_many_players

LARGEST_TOTAL = 1_000_000


class Total(Body):
    player: Number
    total: Annotated[int, Field(ge=-LARGEST_TOTAL, le=LARGEST_TOTAL)]


class Correction(Body):
    """Whatever is left out stays as it is."""

    day: Annotated[date, Field(strict=False)] | None = None
    totals: Annotated[list[Total], Field(min_length=FEWEST_PLAYERS, max_length=MOST_NAMES)] | None = None
    struck: bool | None = None
    """A game that is struck out stays in the list, and counts for nothing."""

    def apply(self, club: Club, game: ClubGame, today: date) -> ClubGame:
        day, scores = game.result
        if self.day and self.day > max(day or today, today):
            raise Refused("bad_entry", say("That day is still to come. Check the year."))
        if self.day and self.day.year < FIRST_YEAR:  # A date field takes a typed "24" for the year 24.
            raise Refused("bad_entry", not_a_date(self.day.isoformat()))
        result = GameResult(self.day or day, _rescored(club, game, self.totals) if self.totals else scores)
        struck = game.struck if self.struck is None else self.struck
        return replace(game, correction=None if result == game.given else result, struck=struck)


def _rescored(club: Club, game: ClubGame, totals: list[Total]) -> tuple[Score, ...]:
    scores = game.result.scores
    wanted = {club.player(each.player).number: each.total for each in totals}
    if len(wanted) < len(totals):
        raise Refused("bad_entry", say("Someone is in this game twice."))
    if wanted == {score.player: score.total for score in scores}:
        return scores  # With the places that a play-off gave.
    if len(wanted) > MOST_PLAYERS:
        raise Refused("too_large", too_many_players())
    known = {score.player: score for score in scores}
    # A file's own places can say so too.
    lowest_wins = game.lowest_wins or favours_lowest(game.given.scores)
    places = places_by(list(wanted.values()), lowest_wins)
    return tuple(
        known.get(player, Score(player, total, place))._replace(total=total, place=place)
        for (player, total), place in zip(wanted.items(), places, strict=True)
    )
