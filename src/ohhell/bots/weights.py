"""The networks' weights on disk."""

from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np

from .kernel.network import Weights
from .kernel.records import Floats, layout

SHIPPED = Path(__file__).with_name("weights.npy")


class BadWeights(ValueError):
    """A file that does not hold weights for these networks."""


@cache
def load(path: Path = SHIPPED) -> list[Weights]:
    """The file's weights, as the array of one that the kernel takes."""
    try:
        stored = np.load(path)
    except (OSError, ValueError, EOFError) as error:
        raise BadWeights(f"{path} cannot be read as weights: {error}") from error
    if not isinstance(stored, np.ndarray) or stored.dtype != layout(Weights) or stored.shape != (1,):
        raise BadWeights(f"{path} does not fit these networks. Make weights with `ohhell train`.")
    return cast(list[Weights], stored.astype(layout(Weights)).view(np.recarray))


def save(weights: Weights, path: Path) -> None:
    """Replace the file in one step, so that an interruption never leaves half of one."""
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        np.save(file, np.array([weights], layout(Weights)))
    draft.replace(path)


def matrices(weights: Any) -> list[Floats]:
    """Every layer of both networks, to be changed in place."""
    return [
        weights[network][layer] for network in weights.dtype.names for layer in weights[network].dtype.names
    ]
