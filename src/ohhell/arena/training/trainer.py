"""A whole run of training, from random weights or from a checkpoint."""

from array import array
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from ctypes import Array
from itertools import count
from math import inf
from random import Random
from time import monotonic
from typing import TypeAlias

import numpy as np

from ohhell.bots.kernel import library
from ohhell.bots.kernel.records import (
    LIKE_EASY,
    LIKE_NORMAL,
    LIKE_SHARP,
    MAX_MOVES,
    OWN_POINTS,
    Example,
    PracticeTable,
)
from ohhell.bots.weights import HEAVIEST, BadWeights, Networks, networks_of, size
from ohhell.rules import Level

from .curriculum import draw_tables
from .examples import Batch, Floats, batch_of
from .imitation import demonstrate
from .model import Model, cross_entropy, networks_in, regression
from .optimiser import Soap

Loss: TypeAlias = Callable[[Floats, Floats, Floats], Floats]

FRESH_RATE, FURTHER_RATE = 0.003, 0.0007  # the peak, from random weights and from a checkpoint
WARM_UP = 0.01  # the share of a run over which the rate rises
FEWEST_STEPS, DEALS_A_STEP = 200, 256  # a short run has smaller batches
MOST_TABLES = 10_000
CHECKPOINTS = 100
STEPS_BETWEEN_ROUNDINGS = 16  # the players take up what has been learnt this often, as rounding it is slow

MIMICS: dict[Level, int] = {"normal": LIKE_NORMAL, "easy": LIKE_EASY}
MOST_DEMONSTRATIONS, IMITATION_BATCH = 20_000, 2_048


def train(
    deals: int, seed: int, start: "array[float] | None" = None, seconds: float = inf
) -> Iterator[tuple[float, "array[float]"]]:
    """Give the share done and the weights, at each checkpoint. Self-play hurries to end within `seconds`.

    From a `start`, only Sharp's own networks learn, and those that stand for its rivals are kept.
    """
    deadline, rng = monotonic() + seconds, Random(seed)
    weights = random_weights(seed) if start is None else np.array(start, np.float32)
    for level, network in MIMICS.items() if start is None else ():
        _mimic(level, Learner.quick(weights, network), min(MOST_DEMONSTRATIONS, deals // 500 + 1), rng)

    deep = Learner(weights, 0)
    quick, plain = Learner.quick(weights, LIKE_SHARP), Learner.quick(weights, OWN_POINTS)
    batch_deals = min(DEALS_A_STEP, deals // FEWEST_STEPS + 1)
    practice = _practice(weights, draw_tables(rng, min(deals, MOST_TABLES)), batch_deals, rng)
    peak, saved = FRESH_RATE if start is None else FURTHER_RATE, 0
    for rate, done in _schedule(peak, -(-deals // batch_deals), deadline):
        for batch in next(practice):
            ratings = deep.learn(batch, regression, batch.targets["edge"], rate)
            # The deep network's ratings are a far less noisy lesson than the results are.
            quick.learn(batch, regression, ratings, rate)
            if start is None:
                plain.learn(batch, regression, batch.targets["points"], rate)
        if int(done * CHECKPOINTS) > saved:
            saved = int(done * CHECKPOINTS)
            yield done, array("f", weights.tobytes())


def _practice(
    weights: Floats, tables: Array[PracticeTable], deals: int, rng: Random
) -> Iterator[list[Batch]]:
    """Each step's examples. The next step's are played on another thread, while these are learnt from."""
    examples = (Example * (deals * MAX_MOVES))()

    def play(players: Networks, seed: int) -> int:
        return int(library().practise(examples, tables, len(tables), players.quick, deals, seed))

    with ThreadPoolExecutor(1) as thread:
        players = _players(weights)
        written = thread.submit(play, players, rng.getrandbits(62))
        for step in count(1):
            if step % STEPS_BETWEEN_ROUNDINGS == 0:
                players = _players(weights)
            batches = _batches(examples, written.result())
            written = thread.submit(play, players, rng.getrandbits(62))
            yield batches


def _players(weights: Floats) -> Networks:
    if not np.abs(weights).max() <= HEAVIEST:
        raise BadWeights("The weights have grown out of bounds, so training cannot go on.")
    return networks_of(weights.tobytes())


def random_weights(seed: int) -> Floats:
    weights, rng = np.zeros(size(), np.float32), np.random.default_rng(seed)
    for matrix in (matrix for network in networks_in(weights) for matrix in network):
        inputs, outputs = matrix.shape
        # The layers that give ratings start small, so that every move is tried at first.
        matrix[:] = rng.normal(0, (0.9 if outputs >= 32 else 0.05) / inputs**0.5, matrix.shape)
    return weights


class Learner:
    """Improves one pair of networks in place. The deep pair is number 0."""

    def __init__(self, weights: Floats, pair: int) -> None:
        bidding, playing = networks_in(weights)[2 * pair : 2 * pair + 2]
        self._networks = {
            bids: (Model(network), [Soap(matrix) for matrix in network])
            for bids, network in ((True, bidding), (False, playing))
        }

    @classmethod
    def quick(cls, weights: Floats, network: int) -> "Learner":
        return cls(weights, 1 + network)

    def learn(self, batch: Batch, loss: Loss, wanted: Floats, rate: float) -> Floats:
        """Take one step, and give the ratings from before it."""
        model, optimisers = self._networks[batch.bids]
        ratings, trace = model.forward(batch)
        d_ratings = loss(ratings, batch.targets["tried"], wanted)
        d_ratings /= len(ratings)
        for optimiser, gradient in zip(optimisers, model.backward(batch, trace, d_ratings), strict=True):
            optimiser.step(gradient, rate)
        return ratings


def _mimic(level: Level, learner: Learner, deals: int, rng: Random) -> None:
    demonstrations, examples = demonstrate(level, rng, deals), (Example * IMITATION_BATCH)()
    for rate, _ in _schedule(FRESH_RATE, deals // 20 + 1):
        library().imitate(examples, len(examples), demonstrations, len(demonstrations), rng.getrandbits(62))
        for batch in _batches(examples, len(examples)):
            learner.learn(batch, cross_entropy, batch.targets["chosen"], rate)


def _batches(examples: Array[Example], written: int) -> list[Batch]:
    return [batch for bids in (True, False) if len((batch := batch_of(examples, written, bids)).table)]


def _schedule(peak: float, steps: int, deadline: float = inf) -> Iterator[tuple[float, float]]:
    """For each step, its rate, which rises briefly and then falls to nothing, and the share done after it."""
    began, step, done = monotonic(), 0, 0.0
    while done < 1:
        step += 1
        left, done = 1 - done, min(1.0, max(step / steps, (monotonic() - began) / max(1, deadline - began)))
        yield peak * min(done / WARM_UP, left), done
