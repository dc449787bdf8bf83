"""A person's finished games as a file, out and in."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException

from ohhell.documents.document import GameId
from ohhell.documents.file import GamesFile, too_large
from ohhell.service.documents import BroughtIn

from ..call import Call, Count, Enrolled, Exchange, Known, RoomId
from ..downloads import ANY_FILE, download
from ..slow_route import unless_gone

router = APIRouter(prefix="/api", tags=["me"])

JSON = "application/json"
BROUGHT_IN = TypeAdapter(BroughtIn)


@router.get("/me/export", response_model=GamesFile)
async def export_games(call: Call, me: Known) -> Response:
    """The caller's finished games and Daily results."""
    return _as_file(call, await call.node.documents.export(me.id), me.name)


@router.get("/tables/{id}/games/{game}/export", response_model=GamesFile)
async def export_game(room_id: RoomId, game: Count, call: Call, me: Known) -> Response:
    """The same file, with only this game."""
    return _as_file(call, await call.node.documents.export(me.id, GameId(room_id, game)), me.name)


@router.post(
    "/me/import",
    response_model=BroughtIn,
    openapi_extra={"requestBody": {"required": True, "content": ANY_FILE}},
)
async def import_games(request: Request, call: Call, me: Enrolled) -> Response:
    """Add the games of an exported file, whatever its content type, except those that the caller has."""
    call.limits.imported_kilobytes.spend(call.caller)
    try:
        file = await request.body()
    except HTTPException:
        raise too_large() from None
    call.limits.imported_kilobytes.spend(call.caller, len(file) // 1024)

    async def bring_in() -> Response:
        return Response(
            BROUGHT_IN.dump_json(await call.node.documents.bring_in(me.id, file)), media_type=JSON
        )

    return await unless_gone(request, bring_in())


def _as_file(call: Exchange, file: bytes, name: str | None) -> Response:
    return download(file, JSON, f"{name or ''} {call.node.daily.today()}", "json")
