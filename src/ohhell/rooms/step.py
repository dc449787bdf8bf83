"""The one pure step that every change takes."""

from dataclasses import replace
from typing import Any, NamedTuple

from .codes import new_code
from .command import Command
from .events import Arrived, Event, Played
from .lifecycle import next_due
from .refusal import no_such_table
from .room import Context, Due, Room

MOST_KEYS = 30


class Step(NamedTuple):
    room: Room
    events: tuple[Event, ...]
    due: Due | None
    new_code: bool = True
    """Whether the room's code was drawn or freed."""


def opened(room: Room, context: Context) -> Step:
    assert context.by
    room = _stamped(room, context, room.keys).settled(room, context)
    events = Arrived(context.by), *room.events(None), Played(context.by)
    return Step(room, events, next_due(room, context.pace))


def step(before: Room, command: Command[Any], context: Context) -> Step | None:
    """Apply a command and whatever follows from it at once. None if it changes nothing."""
    newcomer = context.by if context.by and not before.knows(context.by) else None
    if command.form not in (None, before.form) or (newcomer and not command.invited):
        raise no_such_table()
    keys = before.keys
    if context.key and not command.knows_repeats:
        if context.key in keys:
            return None
        keys = (*keys, context.key)[-MOST_KEYS:]
    found = before.as_of(context)
    room: Room = command.apply(found, context)
    # Time alone is the server's to record, so that a person's repeat leaves the row as it was.
    changed = room != (found if context.by else before)
    if not changed and keys is before.keys:
        return None
    room = _stamped(room, context, keys).settled(found, context)
    arrived = [Arrived(newcomer)] if newcomer else []
    played = [Played(context.by)] if context.by and command.is_play and changed else []
    events = *arrived, *command.events(context), *room.events(before), *played
    return Step(room, events, next_due(room, context.pace), new_code=room.code != before.code)


def _stamped(room: Room, context: Context, keys: tuple[str, ...]) -> Room:
    version = room.version + 1
    if context.by is None and room.touched_at != context.now:
        return replace(room, version=version)
    code = room.code or (room.invite and new_code(context.rng))
    return replace(room, version=version, touched_at=context.now, lapses_at=None, code=code, keys=keys)
