"""Scoring one hand of a document, as a line of its sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from ohhell.pad.hand import Marks, PadHand, Running
from ohhell.rooms.sheet import Adjustment, Line
from ohhell.rules import Deal, Rules

from .document import Adjusted, Tally
from .errors import BadDocument, require

Carried: TypeAlias = dict[int, Running]
"""By seat."""


def line_of(hand: Tally, number: int, rules: Rules, before: Carried) -> tuple[Line, Carried]:
    """The hand's line, and where it leaves each seat."""
    bids = {seat: bid for seat, bid in enumerate(hand.bids) if bid is not None}
    taken = {seat: tricks for seat, tricks in enumerate(hand.taken) if tricks is not None}
    require(len(hand.bids) == len(before) and len(bids) > 1 and max(bids.values()) <= hand.cards, "bids")
    require(len(hand.taken) == len(before) and taken.keys() <= bids.keys(), "taken")
    require(max(taken.values(), default=0) <= hand.cards, "taken")
    require(hand.dealer in before, "dealer")
    require(all(each.seat in before for each in hand.adjustments), "adjustments")
    require(set(hand.wagers) <= bids.keys(), "wagers")
    require(hand.turned is None or hand.trump == "turned", "turned")
    adjustments = {seat: own for seat in before if (own := _adjustments(seat, hand.adjustments))}

    # A score pad knows whether bids and tricks add up, with no cards to go by.
    marks = Marks(bids, taken, adjustments, anyway=hand.anyway, turned=hand.turned, wagers=hand.wagers)
    scored = PadHand(rules, number, hand.cards, hand.trump, tuple(bids), (), marks, hand.last)
    if scored.problem:
        raise BadDocument(scored.problem)
    line, after = scored.line(before)
    return replace(line, dealer=hand.dealer), after


def tally_of(deal: Deal, seats: Sequence[int], players: int) -> Tally:
    """`seats` has the table's seat for each seat of the deal."""
    bids, taken = (dict(zip(seats, each, strict=True)) for each in (deal.bids, deal.taken))
    return Tally.model_validate(
        {
            "cards": deal.cards,
            "dealer": seats[deal.dealer],
            "trump": deal.trump,
            "last": deal.last,
            "bids": tuple(map(bids.get, range(players))),
            "taken": tuple(map(taken.get, range(players))),
        }
    )


def _adjustments(seat: int, everyones: Sequence[Adjusted]) -> tuple[Adjustment, ...]:
    return tuple(
        Adjustment(each.points, " ".join(each.note.split())) for each in everyones if each.seat == seat
    )
