"""Challenges: a finished game in a link, for a friend to play."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.setup import Typed
from ohhell.service.challenges import ChallengeInvitation, ChallengeLink
from ohhell.table.view_fields import TableView

from ..call import Call, Count, Enrolled, Known, RoomId, show

router = APIRouter(prefix="/api", tags=["matches"])


class Challenger(Body):
    name: Typed | None = None


class SentChallenge(Body):
    link: str
    """Or only its code, or a whole message with the link in it."""


class JoiningChallenge(SentChallenge, Challenger):
    pass


class ClaimingChallenge(SentChallenge):
    player: Annotated[int, Field(ge=0)] = 0
    """Their place in the invitation's `names`."""


@router.post("/tables/{id}/games/{game}/challenge")
async def new_challenge(
    room_id: RoomId, game: Count, call: Call, me: Known, challenger: Challenger | None = None
) -> ChallengeLink:
    """Make a match of a finished game against the computer, with that game as the caller's attempt."""
    call.limits.challenges.spend(call.caller)
    async with call.node.people.introducing(me, challenger.name if challenger else None, None) as player:
        return await call.node.challenges.of_game(player, room_id, game)


@router.post("/challenges/knock")
async def knock_at_challenge(call: Call, me: Known, sent: SentChallenge) -> ChallengeInvitation:
    """See what a link holds, without beginning an attempt. A reply is added for someone who has one."""
    call.limits.challenges.spend(call.caller)
    return await call.node.challenges.knock(me.id, sent.link)


@router.post("/challenges/join", response_model=TableView)
async def join_challenge(call: Call, me: Enrolled, joining: JoiningChallenge) -> Response:
    """Begin the caller's one attempt, or return to it."""
    call.limits.challenges.spend(call.caller)
    async with call.node.people.introducing(me, joining.name, None) as player:
        return show(await call.node.challenges.join(player, joining.link), me.id)


@router.post("/challenges/claim")
async def claim_challenge(call: Call, me: Enrolled, claiming: ClaimingChallenge) -> ChallengeInvitation:
    """See the match as one of the link's players does. The caller can no longer play it."""
    call.limits.challenges.spend(call.caller)
    return await call.node.challenges.claim(me.id, claiming.link, claiming.player)


@router.get("/matches/{id}/link")
async def challenge_link(match_id: RoomId, call: Call, me: Known) -> ChallengeLink:
    """For its maker, the challenge again. For a friend who has finished, their reply."""
    return await call.node.challenges.link_from(me.id, match_id)
