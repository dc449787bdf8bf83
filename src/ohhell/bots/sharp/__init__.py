"""Sharp: a network proposes, and a search over guessed deals decides.

Each function takes `levels`: by seat, a computer's level, an `impression` of a person, or None.
"""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

from ohhell.rules import Move, SeatView

from ..kernel.encoding import place_of
from ..weights import SHIPPED, load
from .memory import impression as impression
from .race import Race
from .root import root_of
from .styles import Rivals

# A search's rounds, as shares of the usual samples, and the expected gain that keeps a move in it.
ROUNDS, LEAST_GAIN = (0.08, 0.15, 0.25, 0.4, 0.6, 0.8), 0.012
# An evaluation gives even hopeless moves one of its equal rounds, and is slower to give up on them.
EVALUATION_ROUNDS, EVALUATION_LEAST_GAIN = 4, 0.000_01

# Sharp's samples, times the cards still to be played: so that large hands take little longer than small.
BUDGET = 16_000
MOST_SAMPLES = 1_500


@dataclass(frozen=True)
class Candidate:
    """What a legal move leads to, if the seat plays well from there. Errors are standard errors."""

    move: Move
    chance: float
    """Of making the bid."""
    chance_error: float
    points: float
    points_error: float
    behind: float
    """How much worse than the best move it is: in points gained on the rivals' mean, and, where the
    view's standings show the game ending, with a prize for winning it."""
    behind_error: float
    """From the paired differences. It is 0 for the best move and for cards that are its equals."""
    samples: int
    made: tuple[float, ...]
    """By seat, everyone's chance of making their bid."""


def usual_samples(view: SeatView) -> int:
    return min(MOST_SAMPLES, BUDGET // (view.players * view.cards - len(view.plays)))


def evaluate(
    view: SeatView,
    seed: int,
    samples: int | None = None,
    *,
    levels: Rivals = (),
    threads: int = 1,
    weights: Path = SHIPPED,
) -> tuple[Candidate, ...]:
    """Every legal move, the best first. The number of threads never changes the result."""
    samples = usual_samples(view) if samples is None else max(1, samples)
    race = _race(view, seed, levels, threads, weights)
    for _ in range(EVALUATION_ROUNDS):
        race.run_round(ceil(samples / EVALUATION_ROUNDS))
        race.keep(race.contenders(EVALUATION_LEAST_GAIN) | race.contenders_on_points(EVALUATION_LEAST_GAIN))
    tried = {move: _stand_in(race, move) for move in view.legal}
    ranked = sorted(view.legal, key=lambda move: (tried[move] != race.leader, race.gap(tried[move]).value))
    return tuple(_candidate(race, view, move, tried[move]) for move in ranked)


def outlook(view: SeatView, seed: int, samples: int | None = None, *, levels: Rivals = ()) -> float:
    """The seat's chance of making its bid, whoever's turn it is to play."""
    race = _race(view, seed, levels, 1, SHIPPED)
    race.run_round(samples or usual_samples(view))
    return race.chance(race.leader, view.order.index(view.seat)).value


def search(
    view: SeatView,
    seed: int,
    effort: float = 1.0,
    *,
    levels: Rivals = (),
    threads: int = 1,
    weights: Path = SHIPPED,
) -> Move:
    """The best move, spending samples only while the choice is close. With no effort, the network's own."""
    race = _race(view, seed, levels, threads, weights)
    samples = usual_samples(view) * effort
    for share in ROUNDS if effort > 0 else ():
        race.keep(race.contenders(LEAST_GAIN / effort))
        if len(race.running) == 1:
            break
        race.run_round(ceil(samples * share))
    return next(move for move in view.legal if place_of(move) == race.leader)


def _race(view: SeatView, seed: int, levels: Rivals, threads: int, weights: Path) -> Race:
    networks = load(weights)
    return Race(root_of(view, networks, levels), networks, seed, threads)


def _stand_in(race: Race, move: Move) -> int:
    """The kernel tries only the lowest of a run of equal cards."""
    return (race.moves & ((2 << place_of(move)) - 1)).bit_length() - 1


def _candidate(race: Race, view: SeatView, move: Move, tried: int) -> Candidate:
    chances = [race.chance(tried, view.order.index(seat)) for seat in range(view.players)]
    return Candidate(
        move,
        *chances[view.seat],
        *race.points(tried),
        behind=race.scale * max(0.0, race.gap(tried).value),
        behind_error=race.scale * race.measured_gap(tried).error,
        samples=race.samples(tried),
        made=tuple(chance.value for chance in chances),
    )
