"""What outlasts a room's live row: each game's record, its finished hands, and who played them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple, Self, TypeVar

from ohhell.rules import Deal, Level, Rules
from ohhell.rules.message import say
from ohhell.words import in_words

from .names import distinct_name, shown_names
from .people import PersonId
from .sheet import Line

TableKind = Literal["solo", "friends", "match", "daily", "practice", "lesson"]
GameKind = Literal[TableKind, "pad"]
Status = Literal["lobby", "playing", "over"]


@dataclass(frozen=True)
class Share:
    """The hands that one player has played in one seat."""

    name: str | None
    """None once they have been forgotten."""
    level: Level | None
    """For a computer."""
    minded: bool
    """Whether a computer played them for the person of this name."""
    hands: tuple[int, ...]

    @property
    def player(self) -> str:
        if self.name is None:
            return in_words(say("A computer") if self.level else say("A former player"))
        return in_words(say("{name}’s computer", name=self.name)) if self.minded else self.name


S = TypeVar("S", bound=Share)


def main_share(shares: Sequence[S]) -> S | None:
    """A seat's result belongs to whoever played more than half of its hands, if anyone did."""
    hands = sum(len(share.hands) for share in shares)
    return next((share for share in shares if 2 * len(share.hands) > hands), None)


@dataclass(frozen=True)
class Standing:
    """One seat's part in a game."""

    name: str | None
    """Of whoever has the seat, or in a finished game its result. None if they are forgotten or share it."""
    level: Level | None
    """For a computer."""
    total: int
    rank: int | None
    """None for someone who left a score pad's game, and for everyone in an attempt at a match."""
    starting_score: int = 0
    key: int | None = None
    """On a score pad, the player's number in order of arrival."""
    shares: tuple[Share, ...] = ()
    """Who played which hands. Empty if the player of this name played them all."""

    @property
    def result_name(self) -> str | None:
        if not self.shares:
            return self.name
        main = main_share(self.shares)
        return main.player if main else " & ".join(share.player for share in self.shares)

    def played_by(self, hand: int) -> Share | None:
        return next((share for share in self.shares if hand in share.hands), None)


@dataclass(frozen=True)
class GameRecord:
    """A game in brief, for a list and the head of its sheet. It names people, and identifies nobody."""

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
        """By seat, as every screen and download has them."""
        if self.status != "over" or self.kind == "pad":
            return shown_names([standing.name for standing in self.standings])
        # Players who were not at the table together may have had one name.
        names: list[str | None] = []
        for name in (standing.result_name for standing in self.standings):
            names.append(distinct_name(name, filter(None, names)) if name in names and name else name)
        return shown_names(names)

    def as_attempt(self) -> Self:
        """In a match the rivals are the others who play these cards, so nobody at the table has a place."""
        unplaced = tuple(replace(standing, rank=None) for standing in self.standings)
        return replace(self, kind="match", standings=unplaced, winners=())

    def forgetting(self, named: Collection[int], played: Collection[tuple[int, int]]) -> Self:
        """Without one person's name. It is on the `named` seats, and they `played` each (seat, hand)."""
        standings = []
        for seat, standing in enumerate(self.standings):
            shares = (replace(s, name=None) if (seat, s.hands[0]) in played else s for s in standing.shares)
            standings.append(
                replace(standing, name=None if seat in named else standing.name, shares=tuple(shares))
            )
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
    played_most: bool = False
    """Whether they played most of that seat's hands, which makes its result theirs."""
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
