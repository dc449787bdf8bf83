"""The caller: their name and face, their recovery key, their other browsers, and being forgotten."""

from collections.abc import Awaitable
from typing import Annotated, Any, Literal

import segno
from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.people import FaceName
from ohhell.rooms.setup import Typed
from ohhell.service.people import TRANSFER_LIFE
from ohhell.service.sign_in import NeedsAnswer
from ohhell.storage.people import Profile
from ohhell.words import Words

from ..call import Answer, Call, Enrolled, Exchange, Known
from ..site import Reach

router = APIRouter(prefix="/api", tags=["me"])

NOBODY = Profile("", None)


class Me(Answer):
    name: str | None
    face: FaceName | None
    address: str
    """Where other phones reach this server. Links start with it."""
    reach: Reach
    """Who can open such a link."""
    browsers: int
    """How many are this person, this one included."""
    has_key: bool
    offer_key: bool
    """True from a first finished game until a recovery key is made or declined."""


class Naming(Body):
    name: Typed


class FaceChoice(Body):
    face: FaceName | None
    """Null for the initial of the caller's name."""


class RecoveryKey(Answer):
    key: str


class ShownKey(RecoveryKey):
    link: str
    """It has the key after a `#`, which browsers send to no server."""
    qr: list[str]
    """The link's QR code, row by row, with 1 for dark."""
    others: bool
    """Whether the caller has keys besides this one, which work too."""


class SigningIn(Body):
    merge: bool | None = None
    """If this browser already has a player: false to switch from them, true if they are the caller too."""
    unsent_games: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    """How many games are in the browser itself. They are its player's, so they call for the question too."""


class PlayerHere(Answer):
    name: str | None
    games: int
    clubs: int
    saved_rules: int
    best_run: int


class MergeQuestion(Answer):
    reason: Literal["needs_answer"]
    message: Words
    here: PlayerHere
    obstacle: Words | None
    """Why the two cannot be merged, if they cannot."""


ASKS: dict[int | str, dict[str, Any]] = {409: {"model": MergeQuestion}}


class Key(Body):
    key: Typed


class Recovery(Key, SigningIn):
    pass


class TransferLink(Answer):
    path: str
    minutes: int


class Transfer(Body):
    token: Typed


class Accepting(Transfer, SigningIn):
    pass


class Sender(Answer):
    name: str | None
    is_you: bool


@router.get("/me")
async def whoami(call: Call, me: Known) -> Me:
    return await _described(call, me)


@router.post("/me")
async def rename(call: Call, me: Enrolled, naming: Naming) -> Me:
    """Set the caller's name, at the tables where they are playing too."""
    return await _described(call, await call.node.people.rename(me.id, naming.name))


@router.post("/me/face")
async def choose_face(call: Call, me: Enrolled, choice: FaceChoice) -> Me:
    """Set the face that others see at the caller's tables and in their clubs."""
    return await _described(call, await call.node.people.choose_face(me.id, choice.face))


@router.post("/me/key")
async def replace_key(call: Call, me: Enrolled) -> RecoveryKey:
    """Make a key in place of any others."""
    key = await call.node.people.replace_key(me.id)
    await call.node.people.keep_key(call.cookie, key)
    return RecoveryKey(key=key)


@router.post("/me/key/show")
async def show_key(call: Call, me: Enrolled) -> ShownKey:
    """The key that this browser was given. If it has none that works, one is made beside any others."""
    shown = await call.node.people.show_key(call.cookie, me.id)
    link = f"{call.address}/recover#{shown.key}"
    return ShownKey(link=link, qr=await call.work_out(_qr_rows, link), **shown._asdict())


@router.post("/me/key/decline")
async def decline_key(call: Call, me: Known) -> Me:
    await call.node.people.decline_key(me.id)
    return await _described(call, me)


@router.post("/me/recover/preview")
async def preview_key(call: Call, me: Known, typed: Key) -> Sender:
    """Say whose key this is."""
    with call.limits.guess(call.caller):
        holder = await call.node.people.key_holder(typed.key)
    return Sender(name=holder.name, is_you=holder.id == me.id)


@router.post("/me/recover", response_model=Me, responses=ASKS)
async def recover(call: Call, me: Known, recovery: Recovery) -> Me | JSONResponse:
    """Make this browser the person whose key this is."""
    with call.limits.guess(call.caller):
        await call.node.people.key_holder(recovery.key)

    async def signing_in() -> None:
        await call.node.people.recover(
            call.caller.browser, recovery.key, recovery.merge, recovery.unsent_games
        )
        await call.node.people.keep_key(call.cookie, recovery.key)

    return await _sign_in(call, me, signing_in())


@router.post("/me/sign-out")
async def sign_out(call: Call, _: Known) -> Me:
    """Start this browser afresh. The person, and their other browsers, keep everything."""
    await call.node.people.sign_out(call.caller.browser)
    call.start_afresh()
    return await _described(call, NOBODY)


@router.post("/me/forget")
async def forget(call: Call, me: Known) -> Me:
    """Remove the caller's name and history, in all their browsers."""
    await call.node.people.forget(me.id)
    call.start_afresh()
    return await _described(call, NOBODY)


@router.post("/transfers")
async def new_transfer(call: Call, me: Enrolled) -> TransferLink:
    """Make a single-use link that brings the caller's name and games to another browser."""
    call.limits.new_tables.spend(call.caller)
    token = await call.node.people.begin_transfer(me.id)
    return TransferLink(path=f"/transfer/{token}", minutes=TRANSFER_LIFE // 60)


@router.post("/transfers/preview")
async def preview_transfer(call: Call, me: Known, transfer: Transfer) -> Sender:
    """Say whose link this is, without spending it."""
    sender = await call.node.people.transfer_sender(transfer.token)
    return Sender(name=sender.name, is_you=sender.id == me.id)


@router.post("/transfers/accept", response_model=Me, responses=ASKS)
async def accept_transfer(call: Call, me: Known, link: Accepting) -> Me | JSONResponse:
    """Make this browser the person whose link this is. A question or a refusal does not spend the link."""
    return await _sign_in(
        call,
        me,
        call.node.people.accept_transfer(call.caller.browser, link.token, link.merge, link.unsent_games),
    )


async def _sign_in(call: Exchange, before: Profile, signing_in: Awaitable[None]) -> Me | JSONResponse:
    try:
        await signing_in
    except NeedsAnswer as asked:
        here = PlayerHere(name=asked.name, **asked.holdings._asdict())
        question = MergeQuestion(
            reason="needs_answer", message=asked.message, here=here, obstacle=asked.obstacle
        )
        return JSONResponse(question.model_dump(), 409)
    me = await call.identify()
    if me.id != before.id:
        call.node.watchers.shut_out(call.caller.browser)
    return await _described(call, me)


def _qr_rows(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="M").matrix_iter(border=2)]


async def _described(call: Exchange, profile: Profile) -> Me:
    safeguards = await call.node.people.safeguards(profile.id)
    reach = call.site.reach(call.connection.url)
    return Me(name=profile.name, face=profile.face, address=call.address, reach=reach, **safeguards._asdict())
