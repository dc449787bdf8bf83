"""What happened in a step. The use cases act on these in order, in the transaction that stores the room."""

from dataclasses import dataclass
from typing import TypeAlias

from .people import PersonId, Recognition
from .results import DailyAttempt, FinishedHand, GameRecord, Participant


@dataclass(frozen=True)
class Arrived:
    """Someone whom the room did not know before."""

    person: PersonId


@dataclass(frozen=True)
class Introduced:
    """Someone gave their name, and it is theirs from now on."""

    person: PersonId
    name: str


@dataclass(frozen=True)
class Claimed:
    """Someone asks for a seat as its own player, in another browser. With it would go that player's hands."""

    asker: PersonId
    sitter: PersonId


@dataclass(frozen=True)
class Played:
    """Someone moved the game on, which puts it at the top of their list."""

    person: PersonId


@dataclass(frozen=True)
class HandEnded:
    hand: FinishedHand


@dataclass(frozen=True)
class HandTakenBack:
    """A hand that had ended is being played again from an earlier move."""

    number: int


@dataclass(frozen=True)
class DailyBegan:
    attempt: DailyAttempt


@dataclass(frozen=True)
class DailyEnded:
    attempt: DailyAttempt
    hand: FinishedHand


@dataclass(frozen=True)
class MatchBegan:
    """Someone takes their one attempt."""

    match: str
    person: PersonId


@dataclass(frozen=True)
class MatchHandEnded:
    match: str
    hand: FinishedHand


@dataclass(frozen=True)
class GameChanged:
    """The room's latest game began, went on by a hand, changed players or ended."""

    record: GameRecord
    participants: tuple[Participant, ...]


@dataclass(frozen=True)
class GameCorrected:
    """A finished game has a new record. It keeps its date and its participants."""

    game: int
    record: GameRecord


Event: TypeAlias = (
    Arrived
    | Introduced
    | Claimed
    | Played
    | HandEnded
    | HandTakenBack
    | DailyBegan
    | DailyEnded
    | MatchBegan
    | MatchHandEnded
    | Recognition
    | GameChanged
    | GameCorrected
)
