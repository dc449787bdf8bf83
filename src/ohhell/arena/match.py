"""Duplicate matches: the same cards are played once with the hero in each seat and the field in the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from statistics import fmean, stdev
from time import perf_counter
from typing import NamedTuple

from ohhell.bots import Rivals
from ohhell.bots.sharp import impression
from ohhell.rules import Deal, Game, Level, Move, Rules, SeatView

from .players import Player


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, observations: Sequence[float]) -> "Estimate":
        return cls(fmean(observations), 1.96 * stdev(observations) / len(observations) ** 0.5)

    def __str__(self) -> str:
        return f"{self.mean:+.2f} ± {self.margin:.2f}"


@dataclass
class Side:
    """A player, and how it has done in all its seats."""

    player: Player
    level: Level | None = None
    """What its rivals are told of it."""
    clock: Callable[[], float] = perf_counter
    points: list[int] = field(default_factory=list)
    made: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    """For each move that was not forced."""

    def choose(self, view: SeatView, levels: Rivals) -> Move:
        began = self.clock()
        move = self.player(view, levels)
        self.seconds.append(self.clock() - began)
        return move


@dataclass
class Match:
    """One deal or game, with all its rotations, is one observation."""

    hero: Side
    others: Side
    players: int
    rules: Rules
    rng: Random
    edges: list[float] = field(default_factory=list)
    """The hero's points a hand, less the mean of the others'."""
    wins: list[float] = field(default_factory=list)
    """The share of whole games that the hero won. A tie is split."""

    def play_deal(self, cards: int, number: int = 1) -> None:
        """`number` is its place in a game, which a rotating trump follows."""
        dealer = self.rng.randrange(self.players)
        deal = Deal.shuffle(self.players, cards, dealer=dealer, rules=self.rules, number=number, rng=self.rng)
        self.edges.append(fmean(self._edge_in(deal, seat) for seat in range(self.players)))

    def play_game(self) -> None:
        shuffles = self.rng.getrandbits(64)
        games = list(enumerate(self._game(Random(shuffles), seat) for seat in range(self.players)))
        self.edges.append(fmean(_edge(game.totals, seat) / len(game.sizes) for seat, game in games))
        self.wins.append(fmean((seat in game.winners) / len(game.winners) for seat, game in games))

    def _game(self, rng: Random, hero_seat: int) -> Game:
        game = Game.start(self.players, self.rules, rng)
        hands: list[list[SeatView]] = [[] for _ in range(self.players)]
        while not (game := self._game_deal(game, hero_seat, hands)).over:
            for place, seat in enumerate(game.seats):
                hands[seat].append(game.deal.view(place))
            game = game.next_deal(rng)
        return game

    def _game_deal(self, game: Game, hero_seat: int, hands: list[list[SeatView]]) -> Game:
        """`hands` has each seat's earlier ones, by which those with no level are remembered."""

        def view(deal: Deal, seat: int) -> SeatView:
            return replace(game, deal=deal).view(game.seats[seat])

        sides = self._sides(game.seats, hero_seat)
        levels = [side.level or impression(hands[seat]) for side, seat in zip(sides, game.seats, strict=True)]
        return replace(game, deal=self._finish(game.deal, view, sides, levels))

    def _edge_in(self, deal: Deal, hero_seat: int) -> float:
        sides = self._sides(range(self.players), hero_seat)
        return _edge(self._finish(deal, Deal.view, sides, [side.level for side in sides]).points, hero_seat)

    def _sides(self, seats: Sequence[int], hero_seat: int) -> list[Side]:
        return [self.hero if seat == hero_seat else self.others for seat in seats]

    def _finish(
        self, deal: Deal, view: Callable[[Deal, int], SeatView], sides: list[Side], levels: Rivals
    ) -> Deal:
        while not deal.over:
            seat, legal = deal.to_move, deal.legal
            deal = deal.move(legal[0] if len(legal) == 1 else sides[seat].choose(view(deal, seat), levels))
        for side, points, bid, taken in zip(sides, deal.points, deal.bids, deal.taken, strict=True):
            side.points.append(points)
            side.made.append(bid == taken)
        return deal


def _edge(points: Sequence[int], seat: int) -> float:
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
