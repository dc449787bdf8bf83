"""Back-propagation through the two networks."""

from typing import Annotated, Any

from ohhell.bots.kernel.bits import holds, without_lowest
from ohhell.bots.kernel.jit import inner, inner_unordered
from ohhell.bots.kernel.machine import count, lowest, numbers
from ohhell.bots.kernel.network import MOVES, NARROW, WIDE, BiddingWeights, PlayingWeights, Thought, Weights
from ohhell.bots.kernel.records import Floats


class Blame:
    """How much each unit of a `Thought` should rise."""

    ratings: Annotated[Floats, MOVES]
    verdict: Annotated[Floats, WIDE]
    plan: Annotated[Floats, WIDE]
    hand: Annotated[Floats, WIDE]
    meaning: Annotated[Floats, WIDE]
    context: Annotated[Floats, WIDE]


class Lesson:
    """A rated position, and what some of its moves turned out to be worth."""

    thought: Thought
    is_bid: bool
    tried: int
    worth: Annotated[Floats, MOVES]
    blame: Blame


@inner
def learn(gradient: Weights, weights: Weights, lesson: Lesson) -> None:
    """Add the direction that brings the differences between ratings closer to those between worths."""
    blame, shared, moves = lesson.blame, 0.0, lesson.tried
    _clear(blame.ratings)
    while moves:
        move = lowest(moves)
        blame.ratings[move] = lesson.worth[move] - lesson.thought.ratings[move]
        shared += blame.ratings[move] / count(lesson.tried)
        moves = without_lowest(moves)
    for move in range(MOVES):
        blame.ratings[move] -= shared * holds(lesson.tried, move)
    if lesson.is_bid:
        _learn_bids(gradient.bidding, weights.bidding, lesson.thought, blame)
    else:
        _learn_cards(gradient.playing, weights.playing, lesson.thought, blame, lesson.tried)


@inner
def _learn_bids(gradient: BiddingWeights, weights: BiddingWeights, thought: Thought, blame: Blame) -> None:
    _clear(blame.verdict)
    _clear(blame.plan)
    _clear(blame.hand)
    _clear(blame.context)
    _pass_back(gradient.rating, weights.rating, thought.verdict, blame.ratings, blame.verdict)
    _pass_back(gradient.plan_to_verdict, weights.plan_to_verdict, thought.plan, blame.verdict, blame.plan)
    _pass_back(gradient.hand_to_plan, weights.hand_to_plan, thought.hand, blame.plan, blame.hand)
    _credit(gradient.table_to_plan, thought.bidding, blame.plan)
    for slot in range(thought.held):
        _clear(blame.meaning)
        _learn_meaning(gradient.card, thought, slot, blame)
    _credit(gradient.table_to_card, thought.bidding, blame.context)


@inner
def _learn_cards(
    gradient: PlayingWeights, weights: PlayingWeights, thought: Thought, blame: Blame, tried: int
) -> None:
    _clear(blame.plan)
    _clear(blame.hand)
    _clear(blame.context)
    for slot in range(thought.held):
        card = thought.cards[slot]
        if holds(tried, card.card):
            _clear(blame.verdict)
            _pass_back(
                gradient.rating, weights.rating, card.verdict, blame.ratings[card.card :], blame.verdict
            )
            for unit in range(NARROW):
                blame.plan[unit] += blame.verdict[unit]
            _clear(blame.meaning)
            _pass_back(
                gradient.card_to_verdict, weights.card_to_verdict, card.meaning, blame.verdict, blame.meaning
            )
            _learn_meaning(gradient.card, thought, slot, blame)
    _pass_back(gradient.hand_to_plan, weights.hand_to_plan, thought.hand, blame.plan, blame.hand)
    _credit(gradient.table_to_plan, thought.playing, blame.plan)
    for slot in range(thought.held):
        _clear(blame.meaning)
        _learn_meaning(gradient.card, thought, slot, blame)
    _credit(gradient.table_to_card, thought.playing, blame.context)


@inner
def _learn_meaning(gradient: Floats, thought: Thought, slot: int, blame: Blame) -> None:
    """A card's meaning answers for its own verdict and for its part in the hand."""
    card = thought.cards[slot]
    for unit in range(WIDE):
        blame.meaning[unit] = blame.meaning[unit] + blame.hand[unit] if card.meaning[unit] > 0 else 0
        blame.context[unit] += blame.meaning[unit]
    _credit(gradient, card.features, blame.meaning)


@inner
def _credit(gradient: Floats, features: Any, blame: Floats) -> None:
    """Add the gradient of a layer that reads a record of features."""
    inputs = numbers(features)
    for row in range(gradient.shape[0]):
        value = inputs[row]
        if value:
            for column in range(gradient.shape[1]):
                gradient[row, column] += value * blame[column]


@inner_unordered
def _pass_back(gradient: Floats, weights: Floats, inputs: Floats, blame: Floats, earlier: Floats) -> None:
    """Add the gradient of a layer that reads rectified units, and pass the blame to the active ones."""
    for row in range(gradient.shape[0]):
        value, total = inputs[row], earlier[row]
        if value > 0:
            for column in range(gradient.shape[1]):
                gradient[row, column] += value * blame[column]
            for column in range(gradient.shape[1]):
                total += weights[row, column] * blame[column]
            earlier[row] = total


@inner
def _clear(units: Floats) -> None:
    for unit in range(len(units)):
        units[unit] = 0
