"""The lines of a score sheet. They are stored, so a new field needs a default."""

from dataclasses import dataclass

from ohhell.rules import Suit


@dataclass(frozen=True)
class Adjustment:
    """Points that a score pad's keeper gave or took away."""

    points: int
    note: str


@dataclass(frozen=True)
class Cell:
    bid: int | None
    """None on a score pad for someone who has only adjustments in this hand."""
    taken: int | None
    """None on a score pad for a miss whose size does not matter."""
    points: int
    """With any doubling, streak and adjustments."""
    total: int
    adjustments: tuple[Adjustment, ...] = ()
    streak: int = 0
    """What a streak won or lost in this hand."""
    wager: bool = False
    """On a score pad: it doubled this player's points for the bid."""


@dataclass(frozen=True)
class Line:
    """One hand on a score sheet."""

    number: int
    cards: int
    dealer: int
    trump: Suit | None
    playoff: bool
    cells: tuple[Cell | None, ...]
    """By seat. None for someone who was not dealt in."""
    turned: bool = False
    """On a score pad a card was turned up, so no `trump` means only that its suit was not recorded."""
    scored: bool = True
    """False on a score pad while the hand's tricks are missing, or do not add up."""
    doubled: bool = False
    last: bool = False
    """It was played as the last hand, under rules that double that."""
    anyway: bool = False
    """A score pad's keeper had it scored although its tricks do not add up."""
