"""A club's old results, and its workbook."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from ohhell.clubs.imports.view import Draft, PastImport
from ohhell.clubs.spreadsheets.choices import ImportChoices
from ohhell.clubs.spreadsheets.limits import LARGEST_FILE, file_too_large
from ohhell.clubs.view import ClubPage
from ohhell.storage.club_imports import Import

from ..call import ID_PATTERN, Answer, Call, Known
from ..downloads import ANY_FILE, WORKBOOK, answers_with, download
from ..slow_route import SlowRoute, as_json, unless_gone
from .clubs import ClubId

router = APIRouter(prefix="/api/clubs/{id}", tags=["clubs"], route_class=SlowRoute)


class Imports(Answer):
    imports: list[PastImport]
    """Those that can be undone, the latest first."""
    largest_file: int
    """In bytes."""


async def _which(
    club_id: ClubId, import_id: Annotated[str, Path(alias="import", pattern=ID_PATTERN)]
) -> Import:
    return Import(club_id, import_id)


Which = Annotated[Import, Depends(_which)]


@router.get("/imports")
async def past_imports(club_id: ClubId, call: Call, me: Known) -> Imports:
    return Imports(imports=await call.node.imports.past(me.id, club_id), largest_file=LARGEST_FILE)


async def read_file(club_id: ClubId, request: Request, call: Call, me: Known) -> Response:
    """Read a spreadsheet, whatever its content type, and add nothing yet."""
    await call.node.clubs.as_keeper(me.id, club_id)
    call.limits.new_tables.spend(call.caller)
    try:
        file = await request.body()
    except HTTPException:
        raise file_too_large() from None
    return await unless_gone(request, as_json(call.node.imports.read(me.id, club_id, file)))


# Not a slow route, which would take in a stranger's file before refusing it.
router.add_api_route(
    "/imports",
    read_file,
    methods=["POST"],
    response_model=Draft,
    route_class_override=APIRoute,
    openapi_extra={"requestBody": {"required": True, "content": ANY_FILE}},
)


@router.post("/imports/{import}/preview", response_model=Draft)
async def preview_import(
    which: Which, call: Call, me: Known, choices: ImportChoices | None = None
) -> Response:
    """What confirming with these choices would do. It changes nothing."""
    return await as_json(call.node.imports.preview(me.id, which, choices or ImportChoices()))


@router.post("/imports/{import}/confirm", response_model=ClubPage)
async def confirm_import(
    which: Which, call: Call, me: Known, choices: ImportChoices | None = None
) -> Response:
    """Add the games that are new, and replace those that have changed."""
    await call.node.imports.confirm(me.id, which, choices or ImportChoices())
    return await as_json(call.node.clubs.page(me.id, which.club_id))


@router.post("/imports/{import}/undo", response_model=ClubPage)
async def undo_import(which: Which, call: Call, me: Known) -> Response:
    """Take out the games that it added, and the names that only it brought. Restore what it changed."""
    await call.node.imports.undo(me.id, which)
    return await as_json(call.node.clubs.page(me.id, which.club_id))


@router.get("/export.xlsx", **answers_with(WORKBOOK))
async def export_club(club_id: ClubId, call: Call, me: Known) -> Response:
    """Every game, the roster and the standings, for any member."""
    club, today = await call.node.clubs.as_member(me.id, club_id), call.node.clubs.today()
    return download(await call.node.imports.export(me.id, club_id), WORKBOOK, f"{club.name} {today}", "xlsx")
