"""Each level's care, as the weights under which its own choices are likeliest."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

import numpy as np

from ohhell.coach import care
from ohhell.coach.skill import Choice, Task
from ohhell.rules import LEVELS

from .games import GradedGame

RIDGE = 2.0  # holds each weight but the first near 0, where there are few choices to go by
ROUNDS, LONGEST_STEP = 20, 0.5

HEAD = '''"""Each level's care, as weights for a choice's setting. Written by `benchmarks.skill fit`."""

from ohhell.rules import Level

CARE: dict[str, dict[Level, tuple[float, ...]]] = {'''


def refit(games: Iterable[GradedGame]) -> None:
    made = defaultdict(list)
    for game in games:
        for hand in game.choices:
            for choice in hand:
                made[choice.task, game.player].append(choice)
    lines = [HEAD]
    for task in get_args(Task):
        rows = (f'        "{level}": {_weights(made[task, level])},' for level in LEVELS)
        lines += [f'    "{task}": {{', *rows, "    },"]
    Path(care.__file__).write_text("\n".join([*lines, "}\n"]))


def _weights(choices: Sequence[Choice]) -> tuple[float, ...]:
    """By Fisher scoring."""
    costs = np.zeros((len(choices), max(len(choice.costs) for choice in choices)))
    legal = costs.copy()
    for row, choice in enumerate(choices):
        costs[row, : len(choice.costs)], legal[row, : len(choice.costs)] = choice.costs, 1
    paid, settings = np.array([each.cost for each in choices]), np.array([each.setting for each in choices])
    weights = np.zeros(settings.shape[1])
    ridge = np.diag([0] + [RIDGE] * (len(weights) - 1))
    for _ in range(ROUNDS):
        cares = np.exp(settings @ weights)
        odds = legal * np.exp(-cares[:, None] * costs)
        par = np.average(costs, axis=1, weights=odds)
        variance = np.average((costs - par[:, None]) ** 2, axis=1, weights=odds)
        information = settings.T @ (settings * (cares**2 * variance)[:, None]) + ridge
        step = np.linalg.solve(information, settings.T @ (cares * (par - paid)) - ridge @ weights)
        weights += step.clip(-LONGEST_STEP, LONGEST_STEP)
    return tuple(round(float(weight), 2) for weight in weights)
