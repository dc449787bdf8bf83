"""Playing a deal to its end, each seat by a network that sees only that seat's cards."""

from typing import Annotated

import numpy as np

from .bits import without_lowest
from .dice import scramble
from .jit import inner
from .machine import lowest
from .network import MOVES, Thought, Weights, rate
from .position import MAX_CARDS, MAX_SEATS, Position, distinct_moves, make_move
from .records import Floats, Ints

_WHIMS = 256
# Gumbel noise: the best of the noisy ratings is a draw from their softmax.
_WHIM = -np.log(-np.log((np.arange(_WHIMS) + 0.5) / _WHIMS))


class Lineup:
    """Who plays each seat, and for what."""

    network: Annotated[Ints, MAX_SEATS]
    sloppiness: Annotated[Floats, MAX_SEATS]  # the scale, in points, of the noise on a seat's ratings
    scores: Annotated[Floats, MAX_CARDS + 1, MAX_CARDS + 1]  # by bid and tricks taken


@inner
def favourite(thought: Thought, moves: int, sloppiness: float, luck: int) -> int:
    """The best-rated move after noise. With the same luck a move gets the same noise in any line of play."""
    best, best_rating = lowest(moves), -np.inf
    while moves:
        move = lowest(moves)
        rating = thought.ratings[move] + sloppiness * _WHIM[scramble(luck + move) & (_WHIMS - 1)]
        if rating > best_rating:
            best, best_rating = move, rating
        moves = without_lowest(moves)
    return best


@inner
def next_move(
    position: Position, networks: list[Weights], lineup: Lineup, thought: Thought, luck: int
) -> int:
    moves, seat = distinct_moves(position), position.seat
    if not without_lowest(moves):
        return lowest(moves)
    rate(thought, networks[lineup.network[seat]], position, moves)
    moment = position.tricks_left + (MAX_CARDS + seat if position.bids_left else 0)
    return favourite(thought, moves, lineup.sloppiness[seat], luck + moment * MOVES)


@inner
def play_out(
    position: Position, networks: list[Weights], lineup: Lineup, thought: Thought, luck: int
) -> None:
    while position.tricks_left:
        make_move(position, next_move(position, networks, lineup, thought, luck))


@inner
def points(position: Position, lineup: Lineup, seat: int) -> float:
    return float(lineup.scores[position.bids[seat], position.taken[seat]])


@inner
def edge(position: Position, lineup: Lineup, seat: int) -> float:
    """A seat's points for a finished deal, less the mean of its rivals'."""
    total = 0.0
    for each in range(position.players):
        total += points(position, lineup, each)
    own = points(position, lineup, seat)
    return own - (total - own) / (position.players - 1)
