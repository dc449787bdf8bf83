"""Clubs: founding and joining one, its pages, and its commands."""

from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ohhell.clubs.club import Club
from ohhell.clubs.commands import CLUB_COMMANDS, ClubCommand, Leave, Number, ReplaceLink
from ohhell.clubs.corrections import Correction
from ohhell.clubs.counting import CountStatus
from ohhell.clubs.daily import DailyBoard
from ohhell.clubs.own_links import invited
from ohhell.clubs.season_commands import SEASON_COMMANDS
from ohhell.clubs.season_view import SeasonPage
from ohhell.clubs.view import ClubGames, ClubPage, PlayerPage
from ohhell.rooms.body import Body
from ohhell.rooms.names import clean_name
from ohhell.rooms.people import Person, PersonId
from ohhell.rooms.setup import Typed
from ohhell.rules.message import say
from ohhell.service.tokens import hashed

from ..call import ID_PATTERN, Answer, Call, Count, Enrolled, Known, RoomId
from ..slow_route import SlowRoute, as_json

router = APIRouter(prefix="/api/clubs", tags=["clubs"], route_class=SlowRoute)

ClubId = RoomId
Key = Annotated[str, Field(pattern=ID_PATTERN)]


class NewClub(Body):
    name: Typed
    room: Key | None = None
    """A friends' table or a pad of the caller's, whose people and games the club starts with."""
    you: Typed | None = None
    """The caller's name on the roster, unless they sit at that table."""


class ClubInvitation(Body):
    invite: Key


class ClubKnock(ClubInvitation):
    token: Key | None = None
    """The end of someone's own link, to see whose it is. That spends nothing."""


class Entering(ClubInvitation):
    token: Key


class Inviting(Body):
    player: Number


class OwnLinkPath(Answer):
    path: str


class Asking(ClubInvitation):
    name: Typed


class Adopting(Body):
    room: Key


class Counting(Adopting):
    game: Number


class GameCount(Answer):
    status: CountStatus


class OwnClub(Answer):
    id: str
    name: str


class ClubOfRoom(Answer):
    taken: bool
    """Whether the room's games count for a club."""
    club: OwnClub | None
    """That club, if the caller is a member."""


class ClubPreview(Answer):
    """All that the link shows: enough to say who you are."""

    name: str
    id: str | None
    """Once the caller is a member."""
    unclaimed: list[str]
    asked_as: str | None
    """While the caller waits to be let in."""
    invited_as: str | None
    """The name that the `token` opens, if it still works."""


@router.get("")
async def own_clubs(call: Call, me: Known) -> list[OwnClub]:
    return [OwnClub(id=club.id, name=club.name) for club in await call.node.clubs.of_person(me.id)]


@router.post("", response_model=ClubPage)
async def found(call: Call, me: Enrolled, wanted: NewClub) -> Response:
    """Found a club, and be its keeper."""
    call.limits.new_tables.spend(call.caller)
    async with _introducing(call, me, wanted.you) as founder:
        club_id = await call.node.clubs.found(founder, wanted.name, wanted.room, call.key)
    return await as_json(call.node.clubs.page(me.id, club_id))


@router.post("/knock")
async def knock_at_club(call: Call, me: Known, invitation: ClubKnock) -> ClubPreview:
    return _preview(await call.node.clubs.invited_to(invitation.invite), me.id, invitation.token)


@router.post("/enter")
async def enter_club(call: Call, me: Enrolled, link: Entering) -> ClubPreview:
    """Come in by a link of one's own, which that spends. A member changes and spends nothing."""
    club = await call.node.clubs.enter(me.id, link.invite, link.token)
    async with _introducing(call, me, club.own_player(me.id).name):
        return _preview(club, me.id)


@router.post("/ask")
async def ask_to_join(call: Call, me: Enrolled, asking: Asking) -> ClubPreview:
    """Ask to be let in under a name, which may be on the roster already."""
    call.limits.new_tables.spend(call.caller)
    async with _introducing(call, me, asking.name):
        return _preview(await call.node.clubs.ask(me.id, asking.invite, asking.name), me.id)


@router.get("/of-room/{id}")
async def club_of_room(room_id: RoomId, call: Call, me: Known) -> ClubOfRoom:
    taken, club = await call.node.clubs.of_room(me.id, room_id)
    return ClubOfRoom(taken=taken, club=OwnClub(id=club.id, name=club.name) if club else None)


@router.get("/of-room/{id}/games/{game}")
async def count_of_game(room_id: RoomId, game: Count, call: Call, me: Known) -> GameCount:
    """Whether a game at a club's table or pad is in its standings, and if not, why."""
    return GameCount(status=await call.node.clubs.count_status(me.id, room_id, game))


@router.get("/{id}", response_model=ClubPage)
async def club_page(club_id: ClubId, call: Call, me: Known) -> Response:
    return await as_json(call.node.clubs.page(me.id, club_id))


@router.get("/{id}/players/{player}")
async def player_page(
    club_id: ClubId, player: Count, call: Call, me: Known, year: int | None = None
) -> PlayerPage:
    """One player's ratings and head to head, for a year or for all time."""
    return await call.node.clubs.player_page(me.id, club_id, player, year)


@router.get("/{id}/seasons/{day}")
async def season_page(club_id: ClubId, day: date, call: Call, me: Known) -> SeasonPage:
    """The season that this day is in."""
    return await call.node.clubs.season_page(me.id, club_id, day)


@router.get("/{id}/daily")
async def daily_board(club_id: ClubId, call: Call, me: Known, day: date | None = None) -> DailyBoard:
    """`day` is the caller's own today."""
    return await call.node.club_daily.board(await call.node.clubs.as_member(me.id, club_id), me.id, day)


@router.get("/{id}/games")
async def club_games(
    club_id: ClubId, call: Call, me: Known, skip: Annotated[int, Query(ge=0)] = 0, year: int | None = None
) -> ClubGames:
    """The latest first, 50 at a time."""
    return await call.node.clubs.games(me.id, club_id, skip, year)


@router.post("/{id}/games/{number}", response_model=ClubPage)
async def correct_game(
    club_id: ClubId, number: Count, call: Call, me: Known, correction: Correction
) -> Response:
    """Correct a game, strike it out, or count it again."""
    await call.node.clubs.correct(me.id, club_id, number, correction)
    return await as_json(call.node.clubs.page(me.id, club_id))


@router.post("/{id}/rooms", response_model=ClubPage)
async def adopt_room(club_id: ClubId, call: Call, me: Known, adopting: Adopting) -> Response:
    """Show a table or pad of the caller's on the club's page, and count its games, past and to come."""
    await call.node.clubs.adopt(me.id, club_id, adopting.room)
    return await as_json(call.node.clubs.page(me.id, club_id))


@router.post("/{id}/count", response_model=ClubPage)
async def count_game(club_id: ClubId, call: Call, me: Known, counting: Counting) -> Response:
    """Count a game of the club's table or pad that was finished or changed without a member."""
    await call.node.clubs.count(me.id, club_id, counting.room, counting.game)
    return await as_json(call.node.clubs.page(me.id, club_id))


@router.post("/{id}/leave", description=Leave.__doc__)
async def leave_club(club_id: ClubId, call: Call, me: Known) -> list[OwnClub]:
    await call.node.clubs.command(me.id, club_id, Leave())
    return await own_clubs(call, me)


@router.post("/{id}/link", description=ReplaceLink.__doc__, response_model=ClubPage)
async def replace_link(club_id: ClubId, call: Call, me: Known) -> Response:
    await call.node.clubs.command(me.id, club_id, ReplaceLink())
    return await as_json(call.node.clubs.page(me.id, club_id))


@router.post("/{id}/own-link")
async def make_own_link(club_id: ClubId, call: Call, me: Known, inviting: Inviting) -> OwnLinkPath:
    """A link that lets one person in under an unclaimed name, in place of any earlier one for it."""
    call.limits.new_tables.spend(call.caller)
    return OwnLinkPath(path=await call.node.clubs.make_own_link(me.id, club_id, inviting.player))


def _add_command(name: str, kind: type[ClubCommand]) -> None:
    @router.post(f"/{{id}}/{name}", name=kind.__name__, description=kind.__doc__, response_model=ClubPage)
    async def route(club_id: ClubId, call: Call, me: Known, command: kind) -> Response:  # type: ignore[valid-type]
        await call.node.clubs.command(me.id, club_id, command)
        return await as_json(call.node.clubs.page(me.id, club_id))


for _name, _kind in (CLUB_COMMANDS | SEASON_COMMANDS).items():
    _add_command(_name, _kind)


def _introducing(call: Call, me: Enrolled, typed: str | None) -> AbstractAsyncContextManager[Person]:
    """A name in a club becomes the name at tables only for someone who has none."""
    if typed and me.name:
        return nullcontext(Person(me.id, clean_name(typed)))
    return call.node.people.introducing(me, typed, say("Keeper"))


def _preview(club: Club, person: PersonId, token: str | None = None) -> ClubPreview:
    unclaimed = (club.names[player.number] for player in club.roster if player.is_unclaimed)
    player = invited(club, hashed(token)) if token else None
    return ClubPreview(
        name=club.name,
        id=club.id if club.has_member(person) else None,
        unclaimed=sorted(unclaimed, key=str.casefold),
        asked_as=next((claim.name for claim in club.claims if claim.person == person), None),
        invited_as=player.name if player else None,
    )
