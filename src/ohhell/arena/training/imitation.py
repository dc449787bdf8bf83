"""Networks that mimic Easy and Normal, which are too slow to take a seat in practice deals themselves."""

from collections.abc import Callable
from random import Random
from typing import Annotated

from ohhell.bots.kernel.bits import without_lowest
from ohhell.bots.kernel.dice import roll
from ohhell.bots.kernel.encoding import bits_of, moves_made, opening
from ohhell.bots.kernel.jit import uncached_entry
from ohhell.bots.kernel.machine import copy
from ohhell.bots.kernel.network import MOVES, Weights, rate
from ohhell.bots.kernel.position import MAX_MOVES, Position, distinct_moves, make_move, stand_in
from ohhell.bots.kernel.records import Ints, blanks
from ohhell.rules import Move, SeatView

from .curriculum import draw_deal
from .gradient import learn
from .selfplay import Classroom

PREFERENCE = 2.0  # in points, for the move that was made


class Example:
    start: Position
    moves: Annotated[Ints, MAX_MOVES]


def record_examples(player: Callable[[SeatView], Move], rng: Random, count: int) -> list[Example]:
    examples = blanks(Example, count)
    for example in examples:
        deal = draw_deal(rng)
        example.start = opening(deal.view(0))
        example.start.hands[: deal.players] = [bits_of(deal.dealt[seat]) for seat in deal.order]
        while not deal.over:
            deal = deal.move(player(deal.view(deal.to_move)) if len(deal.legal) > 1 else deal.legal[0])
        moves = moves_made(deal.view(0))
        example.moves[: len(moves)] = moves
    return examples


@uncached_entry
def imitate(
    gradient: Weights, weights: Weights, examples: list[Example], deals: int, room: Classroom
) -> None:
    """Replay deals drawn from `examples`, adding to `gradient` a preference for each move made."""
    position, lesson = room.position, room.lesson
    for _ in range(deals):
        example = examples[roll(room.dice) % len(examples)]
        copy(position, example.start)
        for move in example.moves[: position.players * position.cards]:
            lesson.is_bid, lesson.tried = position.bids_left > 0, distinct_moves(position)
            if without_lowest(lesson.tried):
                rate(lesson.thought, weights, position, lesson.tried)
                for other in range(MOVES):
                    lesson.worth[other] = PREFERENCE * (other == stand_in(lesson.tried, move))
                learn(gradient, weights, lesson)
            make_move(position, move)
