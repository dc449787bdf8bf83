"""Matches: the same cards for everyone, each in their own time."""

import re
from typing import Annotated

from fastapi import APIRouter, Query, Response

from ohhell.matches.results import PAR, MatchResults, MatchSummary, TwoPlays
from ohhell.rooms.body import Body
from ohhell.rooms.codes import KEY_LENGTH
from ohhell.rooms.setup import RulesChoice, SeatCount, Typed
from ohhell.rules import Level
from ohhell.service.weekly_matches import WeeklyMatch
from ohhell.table.view_fields import TableView

from ..call import ID_PATTERN, Answer, Call, Count, Enrolled, Known, RoomId, show

router = APIRouter(prefix="/api", tags=["matches"])


class NewMatch(RulesChoice):
    name: Typed | None = None
    seats: SeatCount = 4
    level: Level = "normal"


class MatchInvitation(Body):
    invite: Typed
    """Or the link that has it."""

    @property
    def key(self) -> str:
        found = re.search(rf"(?:/|^)([a-z0-9]{{{KEY_LENGTH}}})\W*$", self.invite.strip().lower())
        return found[1] if found else ""


class JoiningMatch(MatchInvitation):
    name: Typed | None = None


class MyMatches(Answer):
    matches: list[MatchSummary]


class WeeklyChoice(Body):
    on: bool
    level: Level = "normal"


@router.post("/matches")
async def new_match(call: Call, me: Enrolled, wanted: NewMatch | None = None) -> MatchSummary:
    """Deal a match. Its starter joins it as anyone else does."""
    wanted = wanted or NewMatch()
    call.limits.new_tables.spend(call.caller)
    async with call.node.people.introducing(me, wanted.name, None):
        return await call.node.matches.start(
            me.id, wanted.chosen_rules(), wanted.seats, wanted.level, call.key
        )


@router.get("/matches")
async def my_matches(call: Call, me: Known) -> MyMatches:
    """The open matches of the caller's clubs, and then the latest that they have started or played."""
    return MyMatches(matches=await call.node.matches.of_person(me.id))


@router.post("/matches/knock")
async def knock_at_match(call: Call, me: Known, invitation: MatchInvitation) -> MatchSummary:
    """See what a link leads to, without beginning an attempt."""
    return await call.node.matches.preview(me.id, invitation.key)


@router.post("/matches/join", response_model=TableView)
async def join_match(call: Call, me: Enrolled, joining: JoiningMatch) -> Response:
    """Begin the caller's one attempt, or return to it."""
    call.limits.new_tables.spend(call.caller)
    async with call.node.people.introducing(me, joining.name, None) as player:
        return show(await call.node.matches.join(player, joining.key), me.id)


@router.get("/matches/{id}")
async def match_results(match_id: RoomId, call: Call, me: Known) -> MatchResults:
    """Everyone's points, for the hands that the caller has finished."""
    return await call.node.matches.results(me.id, match_id)


@router.get("/matches/{id}/hands/{number}")
async def two_plays(
    match_id: RoomId,
    number: Count,
    call: Call,
    me: Known,
    one: Annotated[str | None, Query(pattern=ID_PATTERN)] = None,
    other: Annotated[str, Query(pattern=ID_PATTERN)] = PAR,
) -> TwoPlays:
    """Two attempts at a hand that the caller has finished: by default their own, and Sharp's."""
    return await call.node.matches.two_plays(me.id, match_id, number, one, other)


@router.get("/clubs/{id}/weekly-match")
async def weekly_match(club_id: RoomId, call: Call, me: Known) -> WeeklyMatch:
    return await call.node.weekly_matches.of_club(me.id, club_id)


@router.post("/clubs/{id}/weekly-match")
async def switch_weekly_match(club_id: RoomId, call: Call, me: Known, choice: WeeklyChoice) -> WeeklyMatch:
    """For a keeper. Switching it on deals this week's at once."""
    await call.node.weekly_matches.switch(me.id, club_id, choice.on, choice.level)
    return await call.node.weekly_matches.of_club(me.id, club_id)
