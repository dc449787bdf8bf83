"""A command's class is also its route's body, so every command route has the same few lines."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from ohhell.tables.room import Command

from ..call import Call, RoomId


def add_commands(router: APIRouter, view: type, commands: Mapping[str, type[Command[Any]]]) -> None:
    for path, kind in commands.items():
        router.post(f"/{{id}}/{path}", response_model=view, name=kind.__name__, description=kind.__doc__)(
            _route(kind)
        )


def _route(kind: type[Command[Any]]) -> Any:
    async def with_body(room_id: RoomId, call: Call, command: kind) -> Response:  # type: ignore[valid-type]
        return await call.command(room_id, command)

    async def without_body(room_id: RoomId, call: Call) -> Response:
        return await call.command(room_id, kind())

    return with_body if kind.model_fields else without_body
