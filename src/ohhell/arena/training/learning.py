"""What every stage of training shares: a pair of networks that learns, its rate, and its practice."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from ctypes import Array, c_char
from itertools import count
from math import inf
from random import Random
from time import monotonic
from typing import TypeAlias

import numpy as np

from ohhell.bots.kernel import library
from ohhell.bots.kernel.records import MAX_MOVES, Example, PracticeTable, Shape
from ohhell.bots.weights import HEAVIEST, BadWeights, room_for, round_pair, size_of

from .examples import Batch, Floats, batch_of
from .model import Model, networks_in
from .optimiser import Soap

Loss: TypeAlias = Callable[[Floats, Floats, Floats], Floats]

WARM_UP = 0.01  # the share of a run over which the rate rises
STEPS_BETWEEN_ROUNDINGS = 16  # the players take up what has been learnt this often, as rounding it is slow


class Learner:
    """Improves one pair of networks in place. The first rates bids."""

    def __init__(self, pair: list[list[Floats]]) -> None:
        self._networks = {
            bids: (Model(network), [Soap(matrix) for matrix in network])
            for bids, network in zip((True, False), pair, strict=True)
        }

    @classmethod
    def quick(cls, weights: Floats) -> "Learner":
        return cls(networks_in(weights, library().layout.quick))

    def learn(self, batch: Batch, loss: Loss, wanted: Floats, rate: float) -> Floats:
        """Take one step, and give the ratings from before it."""
        model, optimisers = self._networks[batch.bids]
        ratings, trace = model.forward(batch)
        d_ratings = loss(ratings, batch.targets["tried"], wanted)
        d_ratings /= len(ratings)
        for optimiser, gradient in zip(optimisers, model.backward(batch, trace, d_ratings), strict=True):
            optimiser.step(gradient, rate)
        return ratings


def random_weights(shapes: Iterable[Shape], rng: Random) -> Floats:
    weights, normal = np.zeros(size_of(shapes), np.float32), np.random.default_rng(rng.getrandbits(62)).normal
    for matrix in (matrix for network in networks_in(weights, shapes) for matrix in network):
        inputs, outputs = matrix.shape
        # The layers that give ratings start small, so that every move is tried at first.
        matrix[:] = normal(0, (0.9 if outputs >= 32 else 0.05) / inputs**0.5, matrix.shape)
    return weights


def schedule(peak: float, steps: int, deadline: float = inf) -> Iterator[tuple[float, float]]:
    """For each step, its rate, which rises briefly and then falls to nothing, and the share done after it."""
    began, step, done = monotonic(), 0, 0.0
    while done < 1:
        step += 1
        left, done = 1 - done, min(1.0, max(step / steps, (monotonic() - began) / max(1, deadline - began)))
        yield peak * min(done / WARM_UP, left), done


def rounded(pairs: list[Floats]) -> Array[c_char]:
    quick = room_for(len(pairs))
    for number, pair in enumerate(pairs):
        _round(quick, number, pair)
    return quick


def practice(
    pairs: list[Floats], changing: list[int], tables: Array[PracticeTable], deals: int, rng: Random
) -> Iterator[list[Batch]]:
    """Each step's examples. The next step's are played on another thread, while these are learnt from."""
    examples, quick = (Example * (deals * MAX_MOVES))(), rounded(pairs)

    def play(seed: int) -> int:
        return int(library().practise(examples, tables, len(tables), quick, deals, seed))

    with ThreadPoolExecutor(1) as thread:
        written = thread.submit(play, rng.getrandbits(62))
        for step in count(1):
            played = batches(examples, written.result())
            for number in changing if step % STEPS_BETWEEN_ROUNDINGS == 0 else ():
                _round(quick, number, pairs[number])
            written = thread.submit(play, rng.getrandbits(62))
            yield played


def batches(examples: Array[Example], written: int) -> list[Batch]:
    return [batch for bids in (True, False) if len((batch := batch_of(examples, written, bids)).table)]


def _round(quick: Array[c_char], number: int, pair: Floats) -> None:
    if not np.abs(pair).max() <= HEAVIEST:
        raise BadWeights("The weights have grown out of bounds, so training cannot go on.")
    round_pair(quick, number, pair.tobytes())
