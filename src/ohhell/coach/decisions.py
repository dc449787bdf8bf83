"""One choice that a player made: where they stood, what they chose and what the coach makes of it."""

from dataclasses import dataclass
from typing import Literal

from ohhell.rules import Card, Move, SeatView, Suit
from ohhell.rules.wording import unusual_rules
from ohhell.words import Words

from .facts.comparisons import defence
from .facts.fact import Names
from .hints import Hint, advice
from .judgement import Judgement

Verdict = Literal["best", "fine", "slip", "mistake"]

MISTAKE = 0.2  # a smaller cost is a slip


@dataclass(frozen=True)
class Position:
    """What the player could see."""

    seat: int
    cards: int
    """How many each seat was dealt."""
    trump: Suit | None
    turnup: Card | None
    hand: tuple[Card, ...]
    legal: tuple[Move, ...]
    shown: tuple[Card | None, ...]
    """Only in a blind hand: the other seats' cards."""
    order: tuple[int, ...]
    """The seats in bidding order."""
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    leader: int
    trick: tuple[Card, ...]
    """The cards on the table, from the leader's."""
    house_rules: Words | None
    """Those that bear on the choice, where they are not the standard game's."""


@dataclass(frozen=True)
class Decision:
    trick: int
    """From 1, or 0 for the bid."""
    position: Position
    move: Move
    chance: float
    """Of making the bid."""
    best_chance: float
    """The most that any move had."""
    cost: float
    """The share that it gave away of what was there to be had. It is 0 unless it was clearly worse."""
    points_lost: float
    """On average. It is 0 when the cost is."""
    verdict: Verdict
    """ "fine" is not the coach's own move, but cannot be told apart from it."""
    advice: Hint
    defence: Words | None
    """Why it costs nothing, though it gave up some of the chance of making the bid."""
    by_computer: bool
    """A computer made it while the player was away, so it costs them nothing."""


def trick_number(view: SeatView) -> int:
    return 0 if view.bidding else view.cards - len(view.hand) + 1


def decision(judgement: Judgement, move: Move, names: Names, by_computer: bool) -> Decision:
    chosen = judgement.of(move)
    cost = 0.0 if by_computer else judgement.cost(chosen)
    traded = None if cost or by_computer else defence(judgement, chosen)
    verdict: Verdict = "best" if chosen == judgement.advised else "fine"
    if cost:
        verdict = "mistake" if cost >= MISTAKE else "slip"
    return Decision(
        trick=trick_number(judgement.view),
        position=_position(judgement.view),
        move=move,
        chance=chosen.chance,
        best_chance=judgement.likeliest.chance,
        cost=cost,
        points_lost=judgement.points_lost(chosen) if cost else 0.0,
        verdict=verdict,
        advice=advice(judgement, names, move),
        defence=traded.words(names) if traded else None,
        by_computer=by_computer,
    )


def _position(view: SeatView) -> Position:
    return Position(
        seat=view.seat,
        cards=view.cards,
        trump=view.trump,
        turnup=view.turnup,
        hand=view.hand,
        legal=view.legal,
        shown=view.shown,
        order=view.order,
        bids=view.bids,
        taken=view.taken,
        leader=view.leader,
        trick=view.trick,
        house_rules=unusual_rules(view),
    )
