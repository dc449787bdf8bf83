"""What Sharp expects of each legal move. These numbers are all that the coach calculates or stores."""

from dataclasses import dataclass
from math import fsum

from ohhell.bots import Levels
from ohhell.bots.exact import exp
from ohhell.bots.sharp import evaluate, outlook
from ohhell.rules import Level, Move, SeatView

SEED = 0  # fixed, so that a view is judged alike whenever and wherever it is asked about
DIGITS = 4

# Guessed deals are played out by a network, but real play searches at each turn, which pays against rivals
# who are easy to read. This is what each choice still to come adds to the log-odds of making the bid.
FORESIGHT: dict[Level | None, float] = {"gentle": 0.05, "easy": 0.05, "steady": 0.05}
MOST_CHOICES = 6  # as far as that was measured


@dataclass(frozen=True)
class Estimate:
    """What a move leads to, with good play to follow. Errors are standard errors."""

    move: Move
    chance: float
    """Of making the bid."""
    points: float
    points_error: float = 0
    behind: float = 0
    """The ground that it loses on the rivals' mean, in points, against the move that gains most."""
    behind_error: float = 0
    made: tuple[float, ...] = ()
    """Every seat's chance of making its bid."""


def estimate(view: SeatView, levels: Levels = (), samples: int | None = None) -> tuple[Estimate, ...]:
    estimates = []
    for each in evaluate(view, SEED, samples, levels=levels):
        chance = _with_foresight(each.chance, view, levels, len(view.hand) - (1 if view.bidding else 2))
        bid = int(each.move) if view.bidding else view.bids[view.seat] or 0
        made, missed = made_and_missed(view, bid)
        estimates.append(
            Estimate(
                move=each.move,
                chance=round(chance, DIGITS),
                points=round(each.points + (chance - each.chance) * (made - missed), DIGITS),
                points_error=round(each.points_error, DIGITS),
                behind=round(each.behind, DIGITS),
                behind_error=round(each.behind_error, DIGITS),
                made=tuple(round(seats_chance, DIGITS) for seats_chance in each.made),
            )
        )
    return tuple(estimates)


def chance_between_tricks(view: SeatView, levels: Levels = (), samples: int | None = None) -> float:
    if has_missed(view):
        return 0.0
    chance = outlook(view, SEED, samples, levels=levels)
    return round(_with_foresight(chance, view, levels, len(view.hand) - 1), DIGITS)


def percent(chance: float) -> int:
    """As the screen rounds it."""
    return int(100 * chance + 0.5)


def made_and_missed(view: SeatView, bid: int) -> tuple[int, int]:
    """The points for making a bid, and for just missing it."""
    return view.scores[bid][bid], view.scores[bid][bid - 1 if bid else 1]


def tricks_needed(view: SeatView) -> int:
    return (view.bids[view.seat] or 0) - view.taken[view.seat]


def has_missed(view: SeatView) -> bool:
    return not 0 <= tricks_needed(view) <= len(view.hand)


def _with_foresight(chance: float, view: SeatView, levels: Levels, choices_to_come: int) -> float:
    rivals = (level for seat, level in enumerate(levels) if seat != view.seat)
    per_choice = fsum(FORESIGHT.get(level, 0) for level in rivals) / (view.players - 1)
    factor = exp(per_choice * min(max(0, choices_to_come), MOST_CHOICES))
    return chance * factor / (chance * factor + 1 - chance)
