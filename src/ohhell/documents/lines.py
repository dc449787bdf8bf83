"""Scoring one hand of a document, as a line of its sheet."""

from collections.abc import Sequence

from ohhell.pad.hand import Marks, PadHand
from ohhell.rooms.sheet import Adjustment, Cell, Line
from ohhell.rules import Deal, Rules

from .document import Adjusted, Tally
from .errors import BadDocument, require


def line_of(hand: Tally, number: int, rules: Rules, totals: Sequence[int], playoff: bool = False) -> Line:
    """`totals` are those before it. A play-off leaves them as they are."""
    seats = range(len(totals))
    require(len(hand.bids) == len(totals), "bids")
    bids = {seat: bid for seat, bid in enumerate(hand.bids) if bid is not None}
    taken = {seat: tricks for seat, tricks in enumerate(hand.taken) if tricks is not None}
    require(len(bids) > 1 and max(bids.values()) <= hand.cards, "bids")
    require(len(hand.taken) == len(totals) and taken.keys() <= bids.keys(), "taken")
    require(hand.dealer in seats, "dealer")
    require(all(each.seat in seats for each in hand.adjustments), "adjustments")
    adjustments = {seat: _adjustments(seat, hand.adjustments) for seat in seats}

    # A score pad knows whether bids and tricks add up, with no cards to go by.
    scored = PadHand(rules, number, hand.cards, hand.trump, tuple(bids), (), Marks(bids, taken, adjustments))
    if scored.problem:
        raise BadDocument(scored.problem)

    def cell(seat: int) -> Cell | None:
        if seat not in bids and not adjustments[seat]:
            return None
        points = scored.points(seat)
        total = totals[seat] + (0 if playoff else points)
        return Cell(bids.get(seat), scored.taken.get(seat), points, total, adjustments[seat])

    turned = hand.trump == "turned"
    trump = None if turned else hand.trump
    return Line(number, hand.cards, hand.dealer, trump, playoff, tuple(map(cell, seats)), turned)


def tally_of(deal: Deal, seats: Sequence[int], players: int) -> Tally:
    """`seats` has the table's seat for each seat of the deal."""
    bids, taken = (dict(zip(seats, each, strict=True)) for each in (deal.bids, deal.taken))
    return Tally.model_validate(
        {
            "cards": deal.cards,
            "dealer": seats[deal.dealer],
            "trump": deal.trump,
            "bids": tuple(map(bids.get, range(players))),
            "taken": tuple(map(taken.get, range(players))),
        }
    )


def totals_after(line: Line, before: Sequence[int]) -> tuple[int, ...]:
    return tuple(cell.total if cell else total for cell, total in zip(line.cells, before, strict=True))


def _adjustments(seat: int, everyones: Sequence[Adjusted]) -> tuple[Adjustment, ...]:
    return tuple(
        Adjustment(each.points, " ".join(each.note.split())) for each in everyones if each.seat == seat
    )
