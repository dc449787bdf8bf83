"""The numbers behind a review, worked out a position at a time from what one seat could see."""

import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from pydantic import TypeAdapter

from ohhell.bots import Levels
from ohhell.rules import Deal, Move, SeatView

from .estimates import Estimate, chance_between_tricks, estimate


@dataclass(frozen=True)
class Analysis:
    """It holds no names, sentences or verdicts, so it can be stored through renames and new wording."""

    estimates: tuple[tuple[Estimate, ...], ...] = ()
    """For each choice."""
    outlooks: tuple[float, ...] = ()
    """The chance of making the bid before each trick. None can be worked out for a blind card."""

    def as_json(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))


ANALYSIS = TypeAdapter(Analysis)


@dataclass(frozen=True)
class HandToReview:
    """A finished deal from one seat's side."""

    deal: Deal
    seat: int
    levels: Levels = ()
    by_computer: frozenset[int] = frozenset()
    """The tricks in which a computer moved for the player, with 0 for the bid."""

    @cached_property
    def choices(self) -> list[tuple[SeatView, Move]]:
        """The seat's bid, then each card that it had a say in, with what it could see at the time."""
        turns = ((before.view(mover), move) for before, mover, move in self._history if mover == self.seat)
        return [(view, move) for view, move in turns if view.bidding or len(view.legal) > 1]

    def progress(self, analysis: Analysis) -> float:
        done = len(analysis.estimates) + len(analysis.outlooks)
        return done / (len(self.choices) + len(self._between_tricks))

    def advanced(self, analysis: Analysis, samples: int | None = None) -> Analysis:
        """With one more position worked out. The choices come first, as they are what a player waits for."""
        if len(analysis.estimates) < len(self.choices):
            view, _ = self.choices[len(analysis.estimates)]
            return replace(analysis, estimates=(*analysis.estimates, estimate(view, self.levels, samples)))
        outlook = chance_between_tricks(self._between_tricks[len(analysis.outlooks)], self.levels, samples)
        return replace(analysis, outlooks=(*analysis.outlooks, outlook))

    def analysed(self, samples: int | None = None) -> Analysis:
        analysis = Analysis()
        while self.progress(analysis) < 1:
            analysis = self.advanced(analysis, samples)
        return analysis

    @cached_property
    def _history(self) -> list[tuple[Deal, int, Move]]:
        return self.deal.history()

    @cached_property
    def _between_tricks(self) -> list[SeatView]:
        leads = (before for before, _, _ in self._history if not before.bidding and not before.trick)
        return [] if self.deal.blind else [before.view(self.seat) for before in leads]
