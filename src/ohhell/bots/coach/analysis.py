"""The numbers behind a review, worked out from what one seat could see at each moment of a deal."""

from dataclasses import dataclass

from ohhell.rules import Deal, Move, SeatView

from .judgement import Option


@dataclass(frozen=True)
class Analysis:
    """It holds no names or sentences, so it can be stored through renames and new wording."""

    options: tuple[tuple[Option, ...], ...]
    """For each of `choices`."""
    outlooks: tuple[float, ...]
    """The chance of making the bid after each trick but the last."""


def choices(deal: Deal, seat: int) -> list[tuple[SeatView, Move]]:
    """The seat's bid, then each card that it had a say in, with what it could see at the time."""
    turns = ((before.view(seat), move) for before, mover, move in deal.history() if mover == seat)
    return [(view, move) for view, move in turns if view.bidding or len(view.legal) > 1]


def between_tricks(deal: Deal, seat: int) -> list[SeatView]:
    return [before.view(seat) for before, _, _ in deal.history() if before.plays and not before.trick]
