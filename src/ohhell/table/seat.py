"""A seat, and who has it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ohhell.rooms.people import Person, PersonId
from ohhell.rules import Level, Move


@dataclass(frozen=True)
class Computer:
    """In the lobby it only holds the seat open."""

    name: str
    who: Literal["computer"] = "computer"


@dataclass(frozen=True)
class Claim:
    """Someone who wants a seat."""

    person: Person
    own: bool = False
    """Whether they say that they are its occupant, in another browser."""


@dataclass(frozen=True)
class Seat:
    occupant: Annotated[Person | Computer, Field(discriminator="who")]
    level: Level = "normal"
    """Of a computer that has the seat, or minds it."""
    minded: bool = False
    """A computer plays for this person until they take the seat back, or the game ends."""
    successor: Claim | None = None
    """Who takes the seat when this hand ends."""
    ready: bool = False
    moves: tuple[tuple[int, Move], ...] = ()
    """The person's moves since their last bid, with their turns, to recognise a repeat."""
    wins: int = 0

    @property
    def person(self) -> PersonId | None:
        return self.occupant.id if self.occupant.who == "person" else None

    @property
    def promised_to(self) -> PersonId | None:
        return self.successor.person.id if self.successor else None

    @property
    def computer_plays(self) -> bool:
        return self.minded or self.occupant.who == "computer"


@dataclass(frozen=True)
class Request:
    """A claim that nobody has answered yet."""

    number: int
    claim: Claim
    seat: int
