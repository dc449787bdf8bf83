"""The computer players. Each is given one seat's view and nothing else."""

from random import Random

from ohhell.rules import Level, Move, SeatView

from . import ladder, sharp, weights
from .kernel import KernelError
from .sharp.styles import Levels, Rivals
from .weights import BadWeights

__all__ = ["BadWeights", "KernelError", "Levels", "Rivals", "choose", "warm_up"]


def choose(
    level: Level,
    view: SeatView,
    seed: int,
    effort: float = 1.0,
    threads: int = 1,
    levels: Rivals = (),
) -> Move:
    """A legal move, the same for the same arguments. `effort` scales Sharp's samples.

    More `threads` give Sharp's move sooner, and never change it. `levels` tells it, by seat, which
    rivals are computers, and what `sharp.impression` makes of the others.
    """
    if not view.legal:
        raise ValueError("This seat has no move to choose.")
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "sharp":
        return sharp.search(view, seed, effort, levels=levels, threads=threads)
    return ladder.choose(level, view, Random(seed))


def warm_up() -> None:
    """Load Sharp now, as its first move otherwise would. `KernelError` or `BadWeights` says why it cannot."""
    weights.load(weights.SHIPPED)
