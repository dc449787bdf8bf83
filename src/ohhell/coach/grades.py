"""What is kept of a hand once the coach has been through it: its grade, and the choices that cost."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import prod
from statistics import fmean

from pydantic import TypeAdapter

from ohhell.rules import Move

from .analysis import HandToReview
from .decisions import trick_number
from .estimates import Estimate
from .habits import HABITS, HabitId
from .judgement import Judgement


@dataclass(frozen=True)
class HandGrade:
    """Accuracies are from 0 to 100, and None where the player had no choice to make."""

    accuracy: int
    bidding: int | None
    play: int | None
    could_show: tuple[HabitId, ...] = ()
    showed: tuple[HabitId, ...] = ()


@dataclass(frozen=True)
class Fault:
    """A choice that was clearly worse than the coach's."""

    trick: int
    points_lost: float
    habits: tuple[HabitId, ...]
    estimates: tuple[Estimate, ...]
    solved: bool = False
    """Whether the player has since made a sound choice here in practice."""


@dataclass(frozen=True)
class Accuracies:
    """The means over some hands."""

    accuracy: int | None
    bidding: int | None
    play: int | None


GRADE = TypeAdapter(HandGrade)
FAULTS = TypeAdapter(list[Fault])


def graded(hand: HandToReview, estimates: Sequence[tuple[Estimate, ...]]) -> tuple[HandGrade, list[Fault]]:
    """Given the estimates for each of the hand's choices. The faults come costliest first."""
    own = [
        (Judgement(view, each), move)
        for (view, move), each in zip(hand.choices, estimates, strict=True)
        if trick_number(view) not in hand.by_computer
    ]
    costs = {trick_number(judged.view): judged.cost(judged.of(move)) for judged, move in own}
    faults = [_fault(judged, move) for judged, move in own if costs[trick_number(judged.view)]]
    card_costs = [cost for trick, cost in costs.items() if trick]
    grade = HandGrade(
        accuracy=accuracy_after(costs.values()),
        bidding=accuracy_after([costs[0]]) if 0 in costs else None,
        play=accuracy_after(card_costs) if card_costs else None,
        could_show=tuple(name for name in HABITS if any(HABITS[name].traps(judged) for judged, _ in own)),
        showed=tuple(name for name in HABITS if any(name in fault.habits for fault in faults)),
    )
    return grade, sorted(faults, key=lambda fault: -fault.points_lost)


def accuracy_after(costs: Iterable[float]) -> int:
    return round(100 * prod(1 - cost for cost in costs))


def accuracies(grades: Sequence[HandGrade]) -> Accuracies:
    return Accuracies(
        accuracy=_mean(grade.accuracy for grade in grades),
        bidding=_mean(grade.bidding for grade in grades),
        play=_mean(grade.play for grade in grades),
    )


def _fault(judgement: Judgement, move: Move) -> Fault:
    return Fault(
        trick=trick_number(judgement.view),
        points_lost=judgement.points_lost(judgement.of(move)),
        habits=tuple(name for name, habit in HABITS.items() if move in habit.traps(judgement)),
        estimates=judgement.estimates,
    )


def _mean(accuracies: Iterable[int | None]) -> int | None:
    known = [each for each in accuracies if each is not None]
    return round(fmean(known)) if known else None
