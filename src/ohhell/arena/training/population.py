"""Strangers: small players that each teach themselves from nothing, with quirks of their own."""

from collections.abc import Sequence
from ctypes import Array
from math import ceil
from random import Random

import numpy as np

from ohhell.bots.kernel import library
from ohhell.bots.kernel.records import CARD_INPUTS, TABLE_INPUTS, Example, PracticeTable, Shape

from .curriculum import draw_tables, style_of_stranger
from .examples import Floats
from .learning import Learner, batches, practice, random_weights, rounded, schedule
from .model import cross_entropy, networks_in, regression, reinforcement

# For each stranger: the deals that it practises on, and the shares of the inputs that it may never see.
NOVICE = 40_000, (0.1, 0.25, 0.4, 0.55)
VETERAN = 100_000, (0, 0.1, 0.25)
BLINKERED = 160_000, (0.25, 0.4, 0.55, 0.7)  # as most programs are: well practised, on a few inputs
POPULATION = (NOVICE, VETERAN, BLINKERED) * 16
RATE, DEALS_A_STEP = 0.006, 96
EXPLORING = 0.15  # its temperature as it practises

# Each stranger draws one of each.
UNITS = 12, 16, 24, 32, 48
SPITE = 0, 0, 0, 0.5, 1  # how much it minds its rivals' points
GREED = 0, 0, 0, 0.5, 1  # the points that it sees in every trick, as some scorings give
METHODS = regression, reinforcement, reinforcement

POLLS, POLLED, POLLING_RATE = 4_000, 1_024, 0.004  # the mimic's steps, and the positions in each
MOST_TABLES = 4_000


def raise_population(share: float, rng: Random) -> list[Floats]:
    """A short run has only this share of the strangers, with this share of the practice."""
    tables = draw_tables(rng, ceil(share * MOST_TABLES))
    return [
        raise_stranger(tables, ceil(share * deals), blind_spots, rng)
        for deals, blind_spots in POPULATION[: ceil(share * len(POPULATION))]
    ]


def mimic_population(learner: Learner, population: list[Floats], share: float, rng: Random) -> None:
    """Learn how many of them would make each move, which is the best guess at one that was never met."""
    tables, voters = draw_tables(rng, ceil(share * MOST_TABLES)), len(population)
    for table in tables:
        table.lineup[:] = [style_of_stranger(rng.randrange(voters)) for _ in table.lineup]
    examples, quick = (Example * POLLED)(), rounded(population)
    for rate, _ in schedule(POLLING_RATE, ceil(share * POLLS)):
        library().poll(examples, POLLED, tables, len(tables), quick, voters, rng.getrandbits(62))
        for batch in batches(examples, POLLED):
            learner.learn(batch, cross_entropy, batch.targets["chosen"], rate)


def raise_stranger(
    tables: Array[PracticeTable], deals: int, blind_spots: Sequence[float], rng: Random
) -> Floats:
    """A quick pair that has only ever played against itself."""
    units, blind, spite, greed, loss = (
        rng.choice(UNITS),
        rng.choice(blind_spots),
        rng.choice(SPITE),
        rng.choice(GREED),
        rng.choice(METHODS),
    )
    # The first input of the table's gives the biases.
    table_seen = np.array([not each or rng.random() > blind for each in range(TABLE_INPUTS)], np.float32)
    card_seen = np.array([rng.random() > blind for _ in range(CARD_INPUTS)], np.float32)

    shapes = library().layout.quick
    weights = random_weights(shapes, rng)
    pair = [_shrink(*each, units) for each in zip(networks_in(weights, shapes), shapes, strict=True)]
    for network in pair:
        for matrix, seen in zip(network, (table_seen, card_seen, card_seen), strict=False):
            matrix *= seen[: len(matrix), None]

    learner, steps = Learner(pair), practice([weights], [0], _own_tables(tables, greed), DEALS_A_STEP, rng)
    for rate, _ in schedule(RATE, -(-deals // DEALS_A_STEP)):
        for batch in next(steps):
            batch.table[:] *= table_seen
            batch.cards[:] *= card_seen
            wanted = spite * batch.targets["edge"] + (1 - spite) * batch.targets["points"]
            learner.learn(batch, loss, wanted, rate)
    return weights


def _shrink(network: list[Floats], shape: Shape, units: int) -> list[Floats]:
    """Clear all but the first units of each layer, and give views of those."""
    small, corners = Shape.from_buffer_copy(shape), []
    small.table_units, small.card_units = units, min(units, shape.card_units)
    for matrix, (rows, columns) in zip(network, small.matrices(), strict=True):
        matrix *= (len(matrix) / rows) ** 0.5
        matrix[rows:] = matrix[:, columns:] = 0
        corners.append(matrix[:rows, :columns])
    return corners


def _own_tables(tables: Array[PracticeTable], greed: float) -> Array[PracticeTable]:
    own = type(tables).from_buffer_copy(tables)
    for table in own:
        table.learners = (1 << table.start.players) - 1
        table.lineup[:] = [(0, EXPLORING, EXPLORING)] * len(table.lineup)
        points = np.ctypeslib.as_array(table.scoring.table)
        points += greed * table.scoring.scale * np.arange(len(points))
    return own
