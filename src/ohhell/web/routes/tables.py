"""Card tables: opening one, looking at it, and its commands."""

from functools import partial

from fastapi import APIRouter, Response

from ohhell.rules.message import say
from ohhell.table.commands import TABLE_COMMANDS
from ohhell.table.opening import NewTable, open_table
from ohhell.table.view_fields import TableView

from ..call import Call, Enrolled, Known, RoomId
from .commands import add_commands

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", response_model=TableView)
async def new_table(call: Call, me: Enrolled, wanted: NewTable | None = None) -> Response:
    """Open a lobby for friends, or start a game against computers."""
    wanted = wanted or NewTable()
    async with call.node.people.introducing(me, wanted.name, say("Host") if wanted.friends else None) as host:
        return await call.create(me.id, partial(open_table, wanted, host))


@router.get("/{id}", response_model=TableView)
async def table(room_id: RoomId, call: Call, me: Known) -> Response:
    return await call.look(room_id, me.id, "table")


add_commands(router, TableView, TABLE_COMMANDS)
