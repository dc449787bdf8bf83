"""Commands, and those that every room takes."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar, Generic, TypeVar

from .body import Body
from .events import Event
from .people import FaceName, PersonId, Recognition
from .room import Context, Room

R = TypeVar("R", bound=Room)


class Command(Body, Generic[R]):
    """A request to change a room, which is also the body of its route.

    It states an outcome, and returns the same room to change nothing.
    """

    form: ClassVar[str | None] = None
    """The form of room that it is for, if not every form."""
    invited: ClassVar[bool] = False
    """Whether it comes with a code or invite, and so may come from a stranger."""
    is_play: ClassVar[bool] = False
    """Whether it moves the game on, and so puts it at the top of its sender's games."""
    knows_repeats: ClassVar[bool] = False
    """Whether it names its turn or its entries, so that the room need not keep its key."""

    @abstractmethod
    def apply(self, room: R, context: Context, /) -> R: ...

    def earlier_game(self, room: R, /) -> int | None:
        """The number of a game that the room has put away, if the command needs it in its context."""
        return None

    def events(self, context: Context, /) -> tuple[Event, ...]:
        """What it means outside the room, if it is not refused."""
        return ()


class Watch(Command[Room]):
    invited = True

    def apply(self, room: Room, context: Context) -> Room:
        assert context.by
        room.check_welcome(context.by)
        return room if room.knows(context.by) else room.watched_by(context.by)


class Rename(Command[Room]):
    """Given by the server. From the person it would count as a visit, and wake a sleeping table."""

    person: PersonId
    name: str

    def apply(self, room: Room, context: Context) -> Room:
        return room.renaming(self.person, self.name)


class ChangeFace(Command[Room]):
    """Given by the server, as `Rename` is."""

    person: PersonId
    face: FaceName | None

    def apply(self, room: Room, context: Context) -> Room:
        return room.with_face(self.person, self.face)


class Merge(Command[Room]):
    old: PersonId
    new: PersonId

    def apply(self, room: Room, context: Context) -> Room:
        watchers = dict.fromkeys(self.new if watcher == self.old else watcher for watcher in room.watchers)
        recognised = (*room.recognised, Recognition(self.old, self.new))
        return replace(room, watchers=tuple(watchers), recognised=recognised).merging(self.old, self.new)


class Forget(Command[Room]):
    person: PersonId

    def apply(self, room: Room, context: Context) -> Room:
        watchers = tuple(watcher for watcher in room.watchers if watcher != self.person)
        return replace(room, watchers=watchers).forgetting(self.person)
