"""A room is one versioned row. This is all that the write path knows of a card table or a score pad."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from .events import Event
from .people import FaceName, PersonId, Recognition
from .results import StoredGame

HOUR = 3600
EVENING = 12 * HOUR
MOST_WATCHERS = 50

Phase = Literal["lobby", "bidding", "playing", "scored", "over"]


class Context(NamedTuple):
    """The circumstances of a command."""

    by: PersonId | None
    """None when the server acts."""
    now: float
    rng: Random
    pace: float
    node: str = ""
    key: str | None = None
    """Made by the sender, and the same each time that they send this command."""
    earlier_game: StoredGame | None = None
    """The one that the command asked for."""


class Due(NamedTuple):
    """When a room next needs attention."""

    at: float
    seat: int | None = None
    """The seat that a computer must then think for, if that is what is due."""


@dataclass(frozen=True)
class Overview:
    """What anyone with the room's code or link is told before they come in."""

    names: list[str]
    """Of the people there, a table's host first."""
    away: list[str]
    """Those whom a caller may claim to be, as someone who has changed browsers must."""
    open_seats: int
    phase: Phase


@dataclass(frozen=True, kw_only=True)
class Room(ABC):
    """Immutable: each method that changes it returns a new one, or itself if there is nothing to change."""

    form: str
    id: str
    version: int = 0
    """Rises with every change, and guards writes."""
    game_number: int = 1
    invite: str | None = None
    """None where nobody else can come in."""
    code: str | None = None
    """Freed when the room goes stale, and drawn again when someone returns."""
    watchers: tuple[PersonId, ...] = ()
    touched_at: float = 0
    """When a person was last here."""
    lapses_at: float | None = None
    """When a stale room gives up its code or closes, unless someone turns out to be in it."""
    keys: tuple[str, ...] = ()
    """Of the latest commands, to recognise a repeat."""
    closed: bool = False
    """Storing a closed room deletes it."""
    recognised: Annotated[tuple[Recognition, ...], Field(exclude=True)] = ()
    """Never stored: the step that adds one moves those results."""

    @property
    @abstractmethod
    def members(self) -> tuple[PersonId, ...]:
        """Those who do more than watch."""

    @property
    @abstractmethod
    def unused(self) -> bool:
        """Whether nothing has been played here, so that nothing is lost by clearing it away."""

    def knows(self, person: PersonId) -> bool:
        return person in self.members or person in self.watchers

    def check_welcome(self, person: PersonId) -> None:
        """Refuse someone whom the code or link no longer lets in."""
        return

    def watched_by(self, person: PersonId) -> Self:
        if person in self.watchers:
            return self
        return replace(self, watchers=(*self.watchers, person)[-MOST_WATCHERS:])

    def recognised_since(self, before: "Room | None") -> tuple[Recognition, ...]:
        return self.recognised[len(before.recognised) :] if before else ()

    def as_of(self, context: Context) -> Self:
        """The room as a command finds it, however much time has passed."""
        return self

    def settled(self, before: Self, context: Context) -> Self:
        """The room after whatever follows at once from a command."""
        return self

    def due(self, pace: float) -> Due | None:
        return None

    def ticked(self, context: Context) -> Self:
        """The room after whatever has fallen due and needs no thought."""
        return self

    def knows_who_is_here(self, node: str, people: frozenset[PersonId], now: float) -> bool:
        """Whether the row is in step with the sockets that this node holds."""
        return True

    def with_present(self, people: frozenset[PersonId], context: Context) -> Self:
        return self

    def renaming(self, person: PersonId, name: str) -> Self:
        return self

    def with_face(self, person: PersonId, face: FaceName | None) -> Self:
        return self

    @abstractmethod
    def merging(self, old: PersonId, new: PersonId) -> Self:
        """The room with `new` wherever it had `old`."""

    @abstractmethod
    def forgetting(self, person: PersonId) -> Self:
        """The room with no trace of this person. It closes if it was theirs alone."""

    @abstractmethod
    def events(self, before: Self | None) -> Iterable[Event]:
        """What happened to its games in the step from `before`, which is None for a new room."""

    @abstractmethod
    def overview(self) -> Overview: ...

    @abstractmethod
    def shared_view(self, context: Context) -> Mapping[str, object]:
        """The part of a view that is the same for everyone."""

    @abstractmethod
    def own_view(self, person: PersonId | None) -> Mapping[str, object]:
        """The rest of one person's view, or with None a big screen's."""
