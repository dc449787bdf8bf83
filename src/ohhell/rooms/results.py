"""What outlasts a room's live row: each game's record, its finished hands, and who played them."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple, Self

from ohhell.rules import Deal, Level, Rules

from .names import shown_names
from .people import PersonId
from .sheet import Line

TableKind = Literal["solo", "friends", "daily", "practice", "lesson"]
GameKind = Literal[TableKind, "pad"]
Status = Literal["lobby", "playing", "over"]


@dataclass(frozen=True)
class Standing:
    """One seat's part in a game."""

    name: str | None
    """None once its player has been forgotten."""
    level: Level | None
    """For a computer."""
    total: int
    rank: int | None
    """None for someone who left a score pad's game."""
    starting_score: int = 0
    key: int | None = None
    """On a score pad, the player's number in order of arrival."""


@dataclass(frozen=True)
class GameRecord:
    """A game in brief, for "My games" and the head of its sheet. It names people, and identifies nobody."""

    kind: GameKind
    status: Status
    rules: Rules
    hand_number: int
    hand_count: int
    standings: tuple[Standing, ...]
    winners: tuple[int, ...]
    ended_early: bool = False
    day: date | None = None
    lines: tuple[Line, ...] = ()
    """A score pad's whole sheet. A table's lines are stored with its hands."""

    @property
    def names(self) -> list[str]:
        return shown_names([standing.name for standing in self.standings])

    def is_most(self, hands: int) -> bool:
        """Whether someone who played so many hands played most of the game, or of the game so far."""
        played_out = self.status == "over" and not self.ended_early
        return 2 * hands > min(self.hand_number - (not played_out), self.hand_count)

    def without_names(self, seats: tuple[int, ...]) -> Self:
        standings = (replace(s, name=None) if seat in seats else s for seat, s in enumerate(self.standings))
        return replace(self, standings=tuple(standings))


@dataclass(frozen=True)
class Participant:
    """One person's part in a game."""

    person: PersonId
    seated: bool
    """Whether they still have a seat in it, or keep its score."""
    seat: int | None = None
    """None for a score pad's keeper."""
    named: tuple[int, ...] = ()
    """The seats that carry their name in the record."""
    hands: int = 0
    bids_made: int = 0
    won: bool = False


class Choice(NamedTuple):
    """One seat's move in a hand."""

    seat: int
    trick: int
    """From 1, or 0 for the bid."""


class HandPlayer(NamedTuple):
    seat: int
    person: PersonId
    minded: bool
    """Whether a computer made every choice for them, so that the hand is in none of their figures."""


@dataclass(frozen=True)
class FinishedHand:
    deal: Deal
    seats: tuple[int, ...]
    """The table's seat for each seat of the deal."""
    line: Line
    by_computer: tuple[Choice, ...]
    players: tuple[HandPlayer, ...]
    helped: bool
    """By a hint or a take-back."""


class DailyAttempt(NamedTuple):
    person: PersonId
    day: date
    seat: int


class StoredGame(NamedTuple):
    record: GameRecord
    played_at: float
