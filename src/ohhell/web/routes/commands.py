"""A command's class is also its route's body, so every command route is the same few lines."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from ohhell.rooms.command import Command

from ..call import Call, Known, RoomId


def add_commands(router: APIRouter, view: type, commands: Mapping[str, type[Command[Any]]]) -> None:
    for name, kind in commands.items():
        _add_command(router, f"/{{id}}/{name}", view, kind)


def _add_command(router: APIRouter, path: str, view: type, kind: type[Command[Any]]) -> None:
    async def with_body(room_id: RoomId, call: Call, me: Known, command: kind) -> Response:  # type: ignore[valid-type]
        return await call.command(room_id, me.id, command)

    async def without_body(room_id: RoomId, call: Call, me: Known) -> Response:
        return await call.command(room_id, me.id, kind())

    # As a `response_model`, the view's large schema would be built again for each command, at every start.
    schema = {"$ref": f"#/components/schemas/{view.__name__}"}
    answer = {"content": {"application/json": {"schema": schema}}}
    route = router.post(path, name=kind.__name__, description=kind.__doc__, responses={200: answer})
    route(with_body if kind.model_fields else without_body)
