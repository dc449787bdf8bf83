"""What a node does for every room: say who is in it, let time pass, and clear it away once it is stale."""

from dataclasses import replace

from .command import Command
from .people import PersonId
from .room import HOUR, Context, Due, Room

CODE_LIFE = 24 * HOUR
UNUSED_LIFE = 7 * 24 * HOUR
LAST_CALL = 60
"""Time for any node to say that a room is occupied, and only looks stale because the clock has jumped."""


class ReportPresence(Command[Room]):
    """A node says whose sockets it holds."""

    people: frozenset[PersonId]

    def apply(self, room: Room, context: Context) -> Room:
        return replace(room, touched_at=context.now).with_present(self.people, context)


class Tick(Command[Room]):
    """Time has passed."""

    def apply(self, room: Room, context: Context) -> Room:
        expiry = _expiry(room)
        if expiry is None or expiry > context.now:
            return room.ticked(context)
        if room.lapses_at is None:
            return replace(room, lapses_at=context.now + LAST_CALL)
        idle = context.now - room.touched_at
        code = room.code if idle < CODE_LIFE else None
        return replace(room, lapses_at=None, code=code, closed=room.unused and idle >= UNUSED_LIFE)


def needs_report(room: Room, node: str, people: frozenset[PersonId], now: float) -> bool:
    if room.invite is None or room.closed:
        return False
    looks_empty = room.code is None or room.lapses_at is not None
    return (bool(people) and looks_empty) or not room.knows_who_is_here(node, people, now)


def next_due(room: Room, pace: float) -> Due | None:
    if room.closed:
        return None
    due, expiry = room.due(pace), _expiry(room)
    return due if expiry is None or (due and due.at < expiry) else Due(expiry)


def _expiry(room: Room) -> float | None:
    if room.lapses_at is not None:
        return room.lapses_at
    if room.code:
        return room.touched_at + CODE_LIFE
    return room.touched_at + UNUSED_LIFE if room.unused else None
