"""Games in which each player takes a person's seat in turn, on the same cards, with the coach's numbers.

Those numbers are the slow part. Players who reach the same position share them, and a file keeps them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from ohhell.arena.players import Player, computer
from ohhell.bots import Levels
from ohhell.coach.analysis import HandToReview
from ohhell.coach.estimates import Estimate, estimate
from ohhell.coach.skill import Choice, choices_in
from ohhell.rules import LEVELS, Deal, Game, Level, Rules, SeatView

FRIENDS = "friends"
"""Computers of mixed levels, whom the coach takes for people."""
COMPANIES = (*LEVELS[:-1], FRIENDS)


class Table(NamedTuple):
    seed: str
    seats: int
    company: str
    rules: str = ""

    @property
    def rivals(self) -> list[Level]:
        if self.company == FRIENDS:
            return Random(self.seed).choices(LEVELS[:-1], k=self.seats)
        return [level for level in LEVELS if level == self.company] * self.seats

    @property
    def levels(self) -> Levels:
        """As the table shows them. Seat 0 is the person's."""
        return (None,) * self.seats if self.company == FRIENDS else (None, *self.rivals[1:])


@dataclass(frozen=True)
class GradedGame:
    table: Table
    player: str
    deals: list[str]
    estimates: list[list[tuple[Estimate, ...]]]
    """For each choice of each deal."""

    @property
    def choices(self) -> list[list[Choice]]:
        return list(map(choices_in, self.hands, self.estimates))

    @cached_property
    def hands(self) -> list[HandToReview]:
        return [HandToReview(Deal.parse(deal), 0, self.table.levels) for deal in self.deals]


LINE = TypeAdapter(GradedGame)


def stored(file: Path) -> list[GradedGame]:
    return list(map(LINE.validate_json, file.read_text().splitlines())) if file.exists() else []


def graded_games(table: Table, players: Mapping[str, Player]) -> Iterator[GradedGame]:
    rivals = [cache(computer(level, seat, threads=1)) for seat, level in enumerate(table.rivals)]

    @cache
    def estimated(view: SeatView) -> tuple[Estimate, ...]:
        return tuple(replace(each, made=()) for each in estimate(view, table.levels))

    for name, player in players.items():
        deals = list(_played(table, player, rivals))
        estimates = [[estimated(view) for view, _ in HandToReview(deal, 0).choices] for deal in deals]
        yield GradedGame(table, name, list(map(str, deals)), estimates)


def _played(table: Table, person: Player, rivals: list[Player]) -> Iterator[Deal]:
    """The person sees the standings, so Sharp plays the last hands to win, as people do."""
    rng = Random(table.seed)
    game = Game.start(table.seats, Rules.parse(table.rules), rng)
    while True:
        while not game.deal.over:
            seat = game.waiting_for[0]
            view = game.deal.view(seat)
            if len(view.legal) == 1:
                move = view.legal[0]
            else:
                move = rivals[seat](view, table.levels) if seat else person(game.view(0), table.levels)
            game = game.move(move, seat)
        yield game.deal
        if game.over:
            return
        game = game.next_deal(rng)
