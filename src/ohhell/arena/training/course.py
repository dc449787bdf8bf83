"""A whole course of training, from random weights or from a checkpoint."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np

from ohhell.bots import easy, normal
from ohhell.bots.kernel.network import NARROW, Weights
from ohhell.bots.kernel.records import blank, blanks
from ohhell.bots.weights import matrices
from ohhell.rules import Move, SeatView

from .curriculum import EARLIER_SELVES, LIKE_EASY, LIKE_NORMAL, NETWORKS, draw_exercises
from .imitation import imitate, record_examples
from .optimiser import Soap
from .selfplay import LEARNER, Classroom, practise

BATCH = 128  # deals
PEAK_RATE = 0.003
WARM_UP_STEPS = 30
EXERCISES = 20_000
EXAMPLES = 5_000
IMITATION_STEPS = 600
STAGES = 100  # each ends with a checkpoint
STAGES_BETWEEN_SELVES = 3


def train(deals: int, seed: int, start: Weights | None = None) -> Iterator[tuple[int, Weights]]:
    """Practise, and after each stage give the deals played so far and the weights."""
    rng = Random(seed)
    networks, room = blanks(Weights, NETWORKS), blank(Classroom)
    room.dice.state = rng.getrandbits(62)
    for place in (LEARNER, *EARLIER_SELVES):
        networks[place] = _random_weights(seed) if start is None else start
    networks[LIKE_NORMAL] = _mimic(normal.choose, rng, room, deals)
    networks[LIKE_EASY] = _mimic(partial(easy.choose, rng=rng), rng, room, deals)

    exercises, steps = draw_exercises(rng, min(deals, EXERCISES)), -(-deals // BATCH)
    stage_steps = -(-steps // STAGES)
    teach = partial(practise, networks=networks, exercises=exercises, deals=BATCH, room=room)
    for step in _improve(networks[LEARNER], teach, steps):
        if step % (stage_steps * STAGES_BETWEEN_SELVES) == 0:
            networks[rng.choice(EARLIER_SELVES)] = networks[LEARNER]
        if step % stage_steps == 0 or step == steps:
            yield min(deals, step * BATCH), networks[LEARNER]


def _random_weights(seed: int) -> Weights:
    weights, rng = blank(Weights), np.random.default_rng(seed)
    for matrix in matrices(weights):
        inputs, outputs = matrix.shape
        # The layers that give ratings start small, so that every move is tried at first.
        matrix[:] = rng.normal(0, (0.6 if outputs >= NARROW else 0.05) / inputs**0.5, matrix.shape)
    return weights


def _mimic(player: Callable[[SeatView], Move], rng: Random, room: Classroom, deals: int) -> Weights:
    """A short course, of few `deals`, makes do with a rough likeness."""
    weights = _random_weights(rng.getrandbits(32))
    examples = record_examples(player, rng, min(EXAMPLES, deals // BATCH + 1))
    teach = partial(imitate, weights=weights, examples=examples, deals=BATCH, room=room)
    for _ in _improve(weights, teach, min(IMITATION_STEPS, len(examples))):
        pass
    return weights


def _improve(weights: Weights, teach: Callable[[Weights], None], steps: int) -> Iterator[int]:
    """Follow the gradients that `teach` adds up, ever more gently. Gives each step's number once taken."""
    optimisers = [Soap(matrix) for matrix in matrices(weights)]
    for step in range(1, steps + 1):
        gradient = blank(Weights)
        teach(gradient)
        rate = PEAK_RATE * min(step / WARM_UP_STEPS, 1 - (step - 1) / steps)
        for optimiser, matrix in zip(optimisers, matrices(gradient), strict=True):
            optimiser.step(matrix, rate)
        yield step
