"""Skill: how far up the ladder of levels a person's choices have climbed.

Each choice is set beside what every level would be expected to give away in the same position. Only what
a move costs is looked at, never which move it was, and a cheaper move never counts for less.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import exp, log
from typing import Annotated, Literal, NamedTuple, Self, TypeAlias

from pydantic import Field, TypeAdapter

from ohhell.bots.kernel.encoding import scoring_of
from ohhell.rules import LEVELS, Move, SeatView

from .analysis import HandToReview
from .care import CARE
from .decisions import trick_number
from .estimates import Estimate, tricks_needed

RUNGS = len(LEVELS) - 1
DAMPING = 0.6  # a move's cost is its loss to this power, so that one blunder does not drown a whole game
HALF_LIFE = 100  # hands
FADING = 0.5 ** (1 / HALF_LIFE)

# These are in the units of a rung's height. Its share is known to about 1 / sqrt(height).
DOUBT = 0.25  # how far a rung is taken to be like the one above, until it shows otherwise
ENOUGH = 4.0  # of all the rungs together, for a first figure
SURE = 2.0  # of each rung within a level of the figure, for one that is not provisional
HALF_DOUBT = 3.0  # how far a half is taken to be like the whole, until it shows otherwise
CLEARLY_WEAKER = 0.7  # levels

Half: TypeAlias = Literal["bids", "cards"]
Task: TypeAlias = Literal["bid", "lead", "chase", "duck"]


@dataclass(frozen=True, slots=True)
class Rung:
    """From one level to the next, over some choices."""

    climbed: Annotated[float, Field(ge=-1e9, le=1e9)] = 0
    """How much less the person gave away than the lower level would."""
    height: Annotated[float, Field(ge=0, le=1e9)] = 0
    """How much less the higher level would."""


Ladder: TypeAlias = Annotated[tuple[Rung, ...], Field(min_length=RUNGS, max_length=RUNGS)]
NO_CHOICES: Ladder = (Rung(),) * RUNGS


@dataclass(frozen=True)
class Evidence:
    """Of one hand or of many."""

    bids: Ladder = NO_CHOICES
    cards: Ladder = NO_CHOICES

    def followed_by(self, hand: "Evidence") -> "Evidence":
        return Evidence(_added(self.bids, hand.bids, FADING), _added(self.cards, hand.cards, FADING))

    @property
    def skill(self) -> float | None:
        if sum(rung.height for rung in self._whole) < ENOUGH:
            return None
        return round(1 + sum(self._shares), 1)

    @property
    def is_provisional(self) -> bool:
        skill = self.skill
        return skill is None or any(
            rung.height < SURE for lower, rung in enumerate(self._whole, 1) if lower - 1 < skill < lower + 2
        )

    @property
    def weaker_half(self) -> Half | None:
        """Each is measured against the levels, as points would blame whichever has more at stake."""
        gap = self._skill_at(self.bids) - self._skill_at(self.cards)
        if self.is_provisional or abs(gap) < CLEARLY_WEAKER:
            return None
        return "cards" if gap > 0 else "bids"

    @property
    def _whole(self) -> Ladder:
        return _added(self.bids, self.cards)

    @property
    def _shares(self) -> list[float]:
        shares, above = [], 0.0
        for rung in reversed(self._whole):
            shares.append(above := _share(rung, above, DOUBT))
        return shares[::-1]

    def _skill_at(self, half: Ladder) -> float:
        return 1 + sum(
            _share(rung, whole, HALF_DOUBT) for rung, whole in zip(half, self._shares, strict=True)
        )


EVIDENCE = TypeAdapter(Evidence)


class Choice(NamedTuple):
    task: Task
    setting: tuple[float, ...]
    """What a level's care depends on."""
    costs: list[float]
    """Of each legal move."""
    cost: float
    """Of the one that was made."""
    rungs: int = RUNGS
    """How many it counts on, from the bottom."""

    @classmethod
    def of(cls, view: SeatView, move: Move, estimates: Sequence[Estimate]) -> Self:
        scale = scoring_of(view).scale
        costs = {each.move: (each.behind / scale) ** DAMPING for each in estimates}
        held = max(1, len(view.hand))  # A blind card is not in the view.
        setting = 1, log(held / 4), 1 / held - 1 / 4, log(view.players / 4)
        rungs = RUNGS if view.cards > 1 else 1  # Nearly anyone can play one card as well as Sharp.
        return cls(_task(view), setting, list(costs.values()), costs[move], rungs)

    def care(self, weights: Sequence[float]) -> float:
        return exp(sum(weight * each for weight, each in zip(weights, self.setting, strict=True)))

    def par(self, care: float) -> float:
        """The mean cost to a player who makes each move with odds of exp(-care * cost)."""
        odds = [exp(-care * cost) for cost in self.costs]
        return sum(each * cost for each, cost in zip(odds, self.costs, strict=True)) / sum(odds)

    @property
    def ladder(self) -> Ladder:
        """As in a likelihood ratio, it weighs on a rung by how much more care the higher level takes."""
        cares = [self.care(CARE[self.task][level]) for level in LEVELS[: self.rungs + 1]]
        rungs = []
        for (lower, lower_par), (higher, higher_par) in pairwise((care, self.par(care)) for care in cares):
            weight = max(0.0, higher - lower)
            rungs.append(Rung(weight * (lower_par - self.cost), weight * abs(lower_par - higher_par)))
        return (*rungs, *NO_CHOICES[self.rungs :])


def choices_in(hand: HandToReview, estimates: Sequence[tuple[Estimate, ...]]) -> list[Choice]:
    """The player's own, given the estimates for all of the hand's."""
    return [
        Choice.of(view, move, each)
        for (view, move), each in zip(hand.choices, estimates, strict=True)
        if trick_number(view) not in hand.by_computer
    ]


def evidence_of(choices: Sequence[Choice]) -> Evidence:
    bids = cards = NO_CHOICES
    for choice in choices:
        if choice.task == "bid":
            bids = _added(bids, choice.ladder)
        else:
            cards = _added(cards, choice.ladder)
    return Evidence(_rounded(bids), _rounded(cards))


def _task(view: SeatView) -> Task:
    if view.bidding:
        return "bid"
    if not view.trick:
        return "lead"
    return "chase" if tricks_needed(view) > 0 else "duck"


def _share(rung: Rung, guess: float, doubt: float) -> float:
    """How much of a rung has been climbed, leaning to a guess while there is little to go on."""
    return min(1.0, max(0.0, (rung.climbed + guess * doubt) / (rung.height + doubt)))


def _added(earlier: Ladder, later: Ladder, fading: float = 1) -> Ladder:
    return tuple(
        Rung(fading * old.climbed + new.climbed, fading * old.height + new.height)
        for old, new in zip(earlier, later, strict=True)
    )


def _rounded(ladder: Ladder) -> Ladder:
    return tuple(Rung(round(rung.climbed, 3), round(rung.height, 3)) for rung in ladder)
