"""A single choice to make, with the coach's word on every answer."""

from dataclasses import dataclass

from .decisions import Decision, decision
from .facts.fact import Names
from .judgement import Judgement
from .tricks import PlayedTrick, finished_tricks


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
