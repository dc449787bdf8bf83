"""Getting in with a code, a link or its QR code: to play, or to watch."""

from io import BytesIO
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Query, Response
from pydantic import Field

from ohhell.pad.view import PadView
from ohhell.rooms.body import Body
from ohhell.rooms.codes import is_code, read_invitation
from ohhell.rooms.command import Watch
from ohhell.rooms.refusal import Refused
from ohhell.rooms.room import Phase, Room
from ohhell.rooms.setup import Typed
from ohhell.rules.message import say
from ohhell.table.guests import Join
from ohhell.table.view_fields import TableView

from ..call import Answer, Call, Exchange, Known, show

router = APIRouter(prefix="/api", tags=["invitations"])

Pasted = Annotated[str, Field(max_length=2000)]


class Invitation(Body):
    code: Pasted | None = None
    invite: Pasted | None = None


class Joining(Invitation):
    name: Typed | None = None


class Watching(Invitation):
    screen: bool = False
    """Whether to answer with a watcher's view even if the caller has a seat."""


class RoomPreview(Answer):
    """What someone with an invitation is told before they decide."""

    form: Literal["table", "pad"]
    invite: str
    names: list[str]
    """Of the people there, a table's host first."""
    away: list[str]
    """Those whom the caller may claim to be, as someone who has changed browsers must."""
    open_seats: int
    phase: Phase
    begun: bool
    seated_at: str | None
    """The room's id, if the caller is already a member."""


@router.post("/knock")
async def knock(call: Call, me: Known, invitation: Invitation) -> RoomPreview:
    """See what a code or link leads to, without taking a seat."""
    room = await _find(call, invitation)
    room.check_welcome(me.id)
    overview, seated_at = room.overview(), room.id if me.id in room.members else None
    about = {
        "form": room.form,
        "invite": room.invite,
        "begun": overview.phase != "lobby",
        "seated_at": seated_at,
    }
    return RoomPreview.model_validate(vars(overview) | about)


@router.post("/join", response_model=TableView)
async def join(call: Call, joining: Joining) -> Response:
    """Take an open seat. Someone who already has one gets it back."""
    room = await _find(call, joining)
    if room.form != Join.form:
        follow = say("That is a score pad for a game with real cards. You can follow it by watching.")
        raise Refused("score_pad", follow)
    async with call.node.people.introducing(await call.enrol(), joining.name, say("Guest")) as guest:
        return await call.command(room.id, guest.id, Join(name=guest.name, face=guest.face))


@router.post("/watch", response_model=TableView | PadView)
async def watch(call: Call, watching: Watching) -> Response:
    """Follow a table or a score pad without a seat."""
    room, me = await _find(call, watching), await call.enrol()
    return show(await call.node.rooms.command(room.id, me.id, Watch()), None if watching.screen else me.id)


@router.get("/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def qr_code(call: Call, path: Annotated[str, Query(pattern=r"^/[a-z0-9/]{0,80}$")]) -> Response:
    """A QR code for one of this server's pages."""
    return Response(await call.work_out(_qr_code, call.address + path), media_type="image/svg+xml")


def _qr_code(link: str) -> bytes:
    image = BytesIO()
    segno.make_qr(link, error="M").save(image, kind="svg", border=2, light="#fff", omitsize=True)
    return image.getvalue()


async def _find(call: Exchange, typed: Invitation) -> Room:
    invitation = read_invitation(typed.invite or typed.code or "", from_link=bool(typed.invite))
    if not is_code(invitation):
        return await call.node.rooms.invited_to(invitation)
    with call.limits.guess(call.caller):
        return await call.node.rooms.invited_to(invitation)
