"""The socket: it pushes a whole view after each change, takes the room's commands, and answers "ping"."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocketState

from ohhell.pad.commands import PAD_COMMANDS
from ohhell.rooms.body import Body
from ohhell.rooms.command import Command
from ohhell.rooms.refusal import Refused, no_such_table
from ohhell.rules.message import say
from ohhell.service.watchers import Watcher
from ohhell.table.commands import TABLE_COMMANDS

from ..call import LONGEST_KEY, Call, Exchange, RoomId
from ..errors import EXPLAINED, as_refusal, explained, status_of

router = APIRouter()

COMMANDS: dict[str, type[Command[Any]]] = {**TABLE_COMMANDS, **PAD_COMMANDS}
RECONNECT = 1012


class Sent(Body):
    """A command as it travels on the socket."""

    id: int
    command: str
    body: dict[str, Any] | None = None
    key: Annotated[str, Field(max_length=LONGEST_KEY)] | None = None


@router.websocket("/api/tables/{id}/live")
@router.websocket("/api/pads/{id}/live")
async def live(socket: WebSocket, room_id: RoomId, call: Call, screen: bool = False) -> None:
    """A refusal to watch closes the socket with 4000 plus the HTTP status, and its reason."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with call.limits.socket(call.caller):
                watcher = Watcher((await call.identify()).id, call.caller.browser, screen)
                with call.node.watchers.watch(await call.node.rooms.look(room_id, watcher.person), watcher):
                    # As a task, so that no message has to be resumed through every middleware.
                    await asyncio.create_task(Connection(socket, call, room_id, watcher).serve())
        except EXPLAINED as error:
            await _close(socket, as_refusal(error))


class Connection:
    def __init__(self, socket: WebSocket, call: Exchange, room_id: str, watcher: Watcher) -> None:
        self._socket, self._call, self._room_id, self._watcher = socket, call, room_id, watcher

    async def serve(self) -> None:
        """Only reading finds out that the socket has closed, so that never cuts a command short."""
        pushing = asyncio.create_task(self._push_views())
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                self._call.limits.requests.spend(self._call.caller)
                if (text := message.get("text")) and not self._watcher.shut_out:
                    await self._send(b"pong" if text == "ping" else await self._reply_to(text))
        finally:
            pushing.cancel()

    async def _push_views(self) -> None:
        with suppress(WebSocketDisconnect):
            while view := await self._watcher.next_view():
                await self._send(view)
            # After a transfer the room knows this browser as someone else, so it has only to come in again.
            with suppress(*EXPLAINED):
                if (await self._call.identify()).id == self._watcher.person:
                    return await _close(self._socket, no_such_table())
            await self._socket.close(RECONNECT)

    async def _reply_to(self, text: str) -> bytes:
        sent = None
        try:
            sent = Sent.model_validate_json(text)
            version = await self._submit(sent)
        except (*EXPLAINED, ValidationError) as error:
            return to_json({"id": sent and sent.id, **explained(as_refusal(error))})
        return to_json({"id": sent.id, "version": version})

    async def _submit(self, sent: Sent) -> int:
        if sent.command not in COMMANDS:
            raise Refused("bad_request", say("There is no command called “{name}”.", name=sent.command[:40]))
        if self._watcher.is_screen:
            raise Refused("not_seated", say("A big screen only watches."))
        node, command = self._call.node, COMMANDS[sent.command].model_validate(sent.body or {})
        snapshot = await node.rooms.command(
            self._room_id, self._watcher.person, command, self._call.own_key(sent.key)
        )
        # The view goes before the reply, even if it is a repeat of what another node committed.
        node.watchers.announce(snapshot)
        if view := self._watcher.take_view():
            await self._send(view)
        return snapshot.room.version

    async def _send(self, text: bytes) -> None:
        # The socket may have just been closed: by us, or by uvicorn for an unanswered ping.
        with suppress(RuntimeError):
            await self._socket.send({"type": "websocket.send", "text": text.decode()})


async def _close(socket: WebSocket, refused: Refused) -> None:
    if socket.application_state is WebSocketState.CONNECTED:
        await socket.close(4000 + status_of(refused), refused.reason)
