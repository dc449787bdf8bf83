"""A single choice to make, with the coach's word on every answer. And fresh deals that pose one."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot
from random import Random

from ohhell import bots
from ohhell.rules import Deal, SeatView

from .decisions import Decision, decision
from .estimates import Estimate, estimate, has_missed
from .facts.fact import Names
from .habits import HABITS, HabitId
from .judgement import Judgement
from .tricks import PlayedTrick, finished_tricks

PLAYERS, FEWEST_CARDS, MOST_CARDS = 4, 3, 6
GLANCE = 60  # samples, to pass over a position cheaply
CLEAR_GAP = 0.1  # in the chance of making the bid
CLEAR_ERRORS = 3  # standard errors


@dataclass(frozen=True)
class Puzzle:
    names: list[str]
    tricks: list[PlayedTrick]
    """Those that were finished before the choice."""
    answers: list[Decision]
    """One for each legal move. It is right if it costs nothing."""


def puzzle(judgement: Judgement, names: Names) -> Puzzle:
    view = judgement.view
    return Puzzle(
        names=list(names),
        tricks=finished_tricks(view),
        answers=[decision(judgement, move, names, by_computer=False) for move in view.legal],
    )


def fresh_choice(habit: HabitId | None, rng: Random) -> Judgement | None:
    """One try at dealing a position that has one answer, and in which the habit leads to another."""
    view = rng.choice(next(filter(None, _candidates(habit, rng))))
    glanced = Judgement(view, estimate(view, samples=GLANCE))
    if not _tests(habit, glanced):
        return None
    judgement = Judgement(view, estimate(view))
    return judgement if _tests(habit, judgement) and has_one_answer(judgement) else None


def has_one_answer(judgement: Judgement) -> bool:
    """Whether every other move is far worse than the coach's. Touching cards count as one move."""
    best = judgement.advised

    def is_far_worse(other: Estimate) -> bool:
        noise = CLEAR_ERRORS * hypot(best.points_error, other.points_error)
        is_riskier = best.chance - other.chance >= CLEAR_GAP
        return is_riskier and best.points - other.points > noise and judgement.cost(other) > 0

    others = [each for each in judgement.estimates if (each.made, each.points) != (best.made, best.points)]
    return bool(others) and all(map(is_far_worse, others))


def _tests(habit: HabitId | None, judgement: Judgement) -> bool:
    return bool(HABITS[habit].traps(judgement) if habit else judgement.worst_fault)


def _candidates(habit: HabitId | None, rng: Random) -> Iterator[list[SeatView]]:
    """For one deal after another, as Normal plays it, the choices at which the habit could arise."""
    while True:
        deal, views = Deal.shuffle(PLAYERS, rng.randint(FEWEST_CARDS, MOST_CARDS), rng=rng), []
        while not deal.over:
            views.append(deal.view(deal.to_move))
            deal = deal.move(bots.choose("normal", views[-1], 0))
        open_ = (view for view in views if len(view.legal) > 1 and (view.bidding or not has_missed(view)))
        yield [view for view in open_ if habit is None or HABITS[habit].arises(view)]
