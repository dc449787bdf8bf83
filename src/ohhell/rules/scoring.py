"""Points for a hand, and places in a game."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias, get_args

from .errors import BadRules
from .formula import Outcome, read_formula
from .limits import MOST_PAD_CARDS, MOST_POINTS
from .message import say

Scoring = Literal["exact", "tricks", "penalty", "squared", "tens", "five"]
Case = Literal["made", "made_zero", "missed", "missed_under"]
CASES: tuple[Case, ...] = get_args(Case)

ScoreTable: TypeAlias = tuple[tuple[int, ...], ...]
"""Points by bid, then by tricks taken."""


class Earned(NamedTuple):
    """What one player comes away with from a hand."""

    points: int
    streak: int
    """The part of them that a streak won or lost."""
    run: int
    """The bids now made in a row, or below zero those missed."""


class Formulas(NamedTuple):
    """A formula for each case. Where the narrower case has none, the wider one's serves."""

    made: str
    missed: str
    made_zero: str | None = None
    missed_under: str | None = None

    @property
    def name_cards(self) -> bool:
        """Whether the size of the hand comes into them."""
        return any("cards" in formula for formula in self if formula)

    @property
    def given(self) -> dict[Case, str]:
        return {case: formula for case in CASES if (formula := getattr(self, case))}

    def outcomes(self, case: Case) -> Sequence[Outcome]:
        """Every way to come to this case. The largest hand has them all, unless its size counts."""
        smallest = 1 if "cards" in self.given[case] else MOST_PAD_CARDS
        return _outcomes(smallest, bool(self.made_zero), bool(self.missed_under))[case]

    def formula_for(self, bid: int, taken: int) -> str:
        formula: str = getattr(self, _case_of(bid, taken, bool(self.made_zero), bool(self.missed_under)))
        return formula

    def score(self, bid: int, taken: int, cards: int) -> int:
        outcome = Outcome(bid, taken, abs(bid - taken), cards)
        return next(read_formula(self.formula_for(bid, taken)).values([outcome]))


SCORINGS: dict[Scoring, Formulas] = {
    "exact": Formulas("10 + bid", "0"),
    "tricks": Formulas("10 + bid", "taken"),
    "penalty": Formulas("10 + bid", "-off"),
    "squared": Formulas("10 + bid * bid", "-off"),
    "tens": Formulas("10 * bid", "0", made_zero="10"),
    "five": Formulas("5 + bid", "-off"),
}


def _case_of(bid: int, taken: int, zero_differs: bool, under_differs: bool) -> Case:
    if taken == bid:
        return "made_zero" if bid == 0 and zero_differs else "made"
    return "missed_under" if taken < bid and under_differs else "missed"


@cache
def _outcomes(smallest_hand: int, zero_differs: bool, under_differs: bool) -> dict[Case, list[Outcome]]:
    """Cached, as sorting these thousands takes longer than trying a formula on them."""
    by_case: dict[Case, list[Outcome]] = {case: [] for case in CASES}
    for cards in range(smallest_hand, MOST_PAD_CARDS + 1):
        for bid, taken in product(range(cards + 1), repeat=2):
            case = _case_of(bid, taken, zero_differs, under_differs)
            by_case[case].append(Outcome(bid, taken, abs(bid - taken), cards))
    return by_case


@lru_cache(maxsize=1024)
def score_table(formulas: Formulas, cards: int) -> ScoreTable:
    tricks = range(cards + 1)
    return tuple(tuple(formulas.score(bid, taken, cards) for taken in tricks) for bid in tricks)


@lru_cache(maxsize=1024)
def check(formulas: Formulas) -> None:
    """Try every outcome now, so that scoring can never fail in the middle of a game."""
    for case, formula in formulas.given.items():
        _check_formula(formula, formulas.outcomes(case))


def _check_formula(formula: str, outcomes: Sequence[Outcome]) -> None:
    values = read_formula(formula).values(outcomes)
    for bid, taken, _, cards in outcomes:
        try:
            points = next(values)
        except ZeroDivisionError:
            raise BadRules(
                say(
                    "The formula “{formula}” divides by zero "
                    "for a bid of {bid} that takes {taken} of {cards}.",
                    formula=formula,
                    bid=bid,
                    taken=taken,
                    cards=cards,
                )
            ) from None
        if abs(points) > MOST_POINTS:
            raise BadRules(
                say(
                    "The formula “{formula}” is too large: a bid of {bid} that takes {taken} of {cards} "
                    "would win or lose more than {most} points.",
                    formula=formula,
                    bid=bid,
                    taken=taken,
                    cards=cards,
                    most=MOST_POINTS,
                )
            )


def ranks(totals: Sequence[int], playoff_winner: int | None = None) -> tuple[int, ...]:
    """Places from 1. Equal totals share one: 84, 84, 70 are 1, 1, 3. A play-off's losers share second."""
    best_first = sorted(totals, reverse=True)
    places = tuple([best_first.index(total) + 1 for total in totals])
    if playoff_winner is None or places[playoff_winner] != 1:
        return places
    return tuple(1 if seat == playoff_winner else max(place, 2) for seat, place in enumerate(places))
