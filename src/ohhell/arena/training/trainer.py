"""A whole run of training, from random weights or from a checkpoint."""

from array import array
from collections.abc import Iterator
from math import inf
from random import Random
from time import monotonic

import numpy as np

from ohhell.bots.kernel import library
from ohhell.bots.kernel.records import (
    LIKE_EASY,
    LIKE_NORMAL,
    LIKE_SHARP,
    LIKE_STRANGERS,
    OWN_POINTS,
    QUICK_NETWORKS,
    Example,
)
from ohhell.bots.weights import shapes, size_of
from ohhell.rules import Level

from .curriculum import draw_tables
from .examples import Floats
from .imitation import demonstrate
from .learning import Learner, batches, practice, random_weights, schedule
from .model import cross_entropy, networks_in, regression
from .population import mimic_population, raise_population

# From random weights and from a checkpoint: the peak rate, and the deals in a step.
FRESH_RATE, FURTHER_RATE = 0.003, 0.0005
FRESH_DEALS, FURTHER_DEALS = 256, 1_024
FEWEST_STEPS = 200  # a short run has smaller batches
MOST_TABLES = 10_000
CHECKPOINTS = 100

MIMICS: dict[Level, int] = {"normal": LIKE_NORMAL, "easy": LIKE_EASY}
MOST_DEMONSTRATIONS, IMITATION_BATCH = 20_000, 2_048
# A run with fewer deals, or fewer seconds, has a smaller population.
WHOLE_POPULATION_DEALS, WHOLE_POPULATION_SECONDS = 2_000_000, 3_600


def train(
    deals: int,
    seed: int,
    start: "array[float] | None" = None,
    seconds: float = inf,
    keep_levels: bool = False,
) -> Iterator[tuple[float, "array[float]"]]:
    """Give the share done and the weights, at each checkpoint. Self-play hurries to end within `seconds`.

    From a `start`, the mimics of Easy and Normal are kept, and so is Keen's network. `keep_levels` keeps
    Tough's too.
    """
    deadline, rng = monotonic() + seconds, Random(seed)
    weights = random_weights(shapes(), rng) if start is None else np.array(start, np.float32)
    pairs = quick_pairs_in(weights)
    for level, network in MIMICS.items() if start is None else ():
        _mimic(level, Learner.quick(pairs[network]), min(MOST_DEMONSTRATIONS, deals // 500 + 1), rng)
    share = min(1, deals / WHOLE_POPULATION_DEALS, seconds / WHOLE_POPULATION_SECONDS)
    population = raise_population(share, rng)
    mimic_population(Learner.quick(pairs[LIKE_STRANGERS]), population, share, rng)

    changing = [LIKE_SHARP, OWN_POINTS] if start is None else [] if keep_levels else [LIKE_SHARP]
    deep = Learner(networks_in(weights, library().layout.deep))
    quick = {network: Learner.quick(pairs[network]) for network in changing}
    peak, most_deals = (FRESH_RATE, FRESH_DEALS) if start is None else (FURTHER_RATE, FURTHER_DEALS)
    players, batch_deals, saved = pairs + population, min(most_deals, deals // FEWEST_STEPS + 1), 0
    tables = draw_tables(rng, min(deals, MOST_TABLES), range(len(pairs), len(players)))
    steps = practice(players, changing, tables, batch_deals, rng)
    for rate, done in schedule(peak, -(-deals // batch_deals), deadline):
        for batch in next(steps):
            ratings = deep.learn(batch, regression, batch.targets["edge"], rate)
            # The deep network's ratings are a far less noisy lesson than the results are.
            lessons = {LIKE_SHARP: ratings, OWN_POINTS: batch.targets["points"]}
            for network, learner in quick.items():
                learner.learn(batch, regression, lessons[network], rate)
        if int(done * CHECKPOINTS) > saved:
            saved = int(done * CHECKPOINTS)
            yield done, array("f", weights.tobytes())


def quick_pairs_in(weights: Floats) -> list[Floats]:
    """Views of a whole file's."""
    return np.split(weights[size_of(library().layout.deep) :], len(QUICK_NETWORKS))


def _mimic(level: Level, learner: Learner, deals: int, rng: Random) -> None:
    demonstrations, examples = demonstrate(level, rng, deals), (Example * IMITATION_BATCH)()
    for rate, _ in schedule(FRESH_RATE, deals // 20 + 1):
        library().imitate(examples, len(examples), demonstrations, len(demonstrations), rng.getrandbits(62))
        for batch in batches(examples, len(examples)):
            learner.learn(batch, cross_entropy, batch.targets["chosen"], rate)
