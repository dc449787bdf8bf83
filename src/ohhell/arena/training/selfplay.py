"""Practice deals. At each choice the learner also tries other moves, and plays each out on the same cards."""

from math import exp

from ohhell.bots.kernel.bits import DECK, without_lowest
from ohhell.bots.kernel.dice import Dice, draw, fraction, roll
from ohhell.bots.kernel.jit import inner, uncached_entry
from ohhell.bots.kernel.machine import copy, lowest
from ohhell.bots.kernel.network import Thought, Weights
from ohhell.bots.kernel.position import Position, distinct_moves, make_move
from ohhell.bots.kernel.rollout import Lineup, edge, next_move, play_out

from .gradient import Lesson, learn

LEARNER = 0  # its place among the networks
# A move rated this many points below the chosen one is tried about a third as often as an equal one.
BID_CURIOSITY, CARD_CURIOSITY = 1.5, 0.7
LONG_SHOTS = 0.03  # how often even the worst-rated move is tried


class Exercise:
    """A table before the cards are dealt."""

    start: Position
    lineup: Lineup


class Classroom:
    dice: Dice
    luck: int
    position: Position
    ending: Position  # where the deal goes if nobody departs from their choices
    detour: Position
    thought: Thought
    lesson: Lesson


@uncached_entry
def practise(
    gradient: Weights, networks: list[Weights], exercises: list[Exercise], deals: int, room: Classroom
) -> None:
    """Play deals at tables drawn from `exercises`, adding what they teach to `gradient`."""
    position = room.position
    for _ in range(deals):
        exercise = exercises[roll(room.dice) % len(exercises)]
        _deal(room, exercise.start)
        copy(room.ending, position)
        play_out(room.ending, networks, exercise.lineup, room.thought, room.luck)
        while position.bids_left or position.tricks_left > 1:
            move = next_move(position, networks, exercise.lineup, room.lesson.thought, room.luck)
            if exercise.lineup.network[position.seat] == LEARNER:
                _try_others(room, networks, exercise.lineup, move)
                if without_lowest(room.lesson.tried):
                    learn(gradient, networks[LEARNER], room.lesson)
            make_move(position, move)


@inner
def _deal(room: Classroom, start: Position) -> None:
    copy(room.position, start)
    room.luck = roll(room.dice)
    stock = DECK & ~start.seen
    for seat in range(start.players):
        room.position.hands[seat] = draw(room.dice, stock, start.cards)
        stock &= ~room.position.hands[seat]


@inner
def _try_others(room: Classroom, networks: list[Weights], lineup: Lineup, chosen: int) -> None:
    position, lesson = room.position, room.lesson
    lesson.is_bid, lesson.tried = position.bids_left > 0, 1 << chosen
    lesson.worth[chosen] = edge(room.ending, lineup, position.seat)
    curiosity = BID_CURIOSITY if lesson.is_bid else CARD_CURIOSITY
    others = distinct_moves(position) & ~lesson.tried
    while others:
        move = lowest(others)
        shortfall = lesson.thought.ratings[chosen] - lesson.thought.ratings[move]
        if fraction(room.dice) < LONG_SHOTS + exp(-shortfall / curiosity):
            copy(room.detour, position)
            make_move(room.detour, move)
            play_out(room.detour, networks, lineup, room.thought, room.luck)
            lesson.worth[move] = edge(room.detour, lineup, position.seat)
            lesson.tried |= 1 << move
        others = without_lowest(others)
