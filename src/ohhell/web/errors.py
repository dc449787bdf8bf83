"""Every failure answers with a stable reason for programs and a sentence for people."""

import logging
import re
import sys
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ohhell.rooms.names import name_too_long
from ohhell.rooms.refusal import Reason, Refused
from ohhell.rules import BadRules
from ohhell.rules.message import say
from ohhell.storage.errors import Conflict, Damaged, Unavailable
from ohhell.words import in_words

from .limits import LARGEST_BODY

log = logging.getLogger(__name__)

IN_BROWSER = sys.platform == "emscripten"

STATUS: dict[Reason, int] = {
    "no_cookie": 401,
    "not_host": 403,
    "not_keeper": 403,
    "not_seated": 403,
    "no_hints": 403,
    "other_site": 403,
    "removed": 403,
    "not_found": 404,
    "wrong_code": 404,
    "wrong_key": 404,
    "link_expired": 410,
    "too_large": 413,
    "bad_entry": 422,
    "bad_file": 422,
    "bad_name": 422,
    "bad_request": 422,
    "bad_rules": 422,
    "illegal_move": 422,
    "too_many": 429,
    "damaged": 500,
    "unavailable": 503,
}
"""Any other reason is a conflict with the state of the table: 409."""

EXPLAINED = (Refused, BadRules, Unavailable, Conflict, Damaged)


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    message: str


def explained(refused: Refused) -> dict[str, str]:
    return {"reason": refused.reason, "message": in_words(refused.message)}


def refusal_response(refused: Refused) -> JSONResponse:
    return JSONResponse(explained(refused), status_of(refused))


def status_of(refused: Refused) -> int:
    return STATUS.get(refused.reason, 409)


def too_large() -> Refused:
    return Refused("too_large", say("A request can be at most {size} KB.", size=LARGEST_BODY // 1024))


def explain_errors(app: FastAPI) -> None:
    # A client that goes in the midst of its body is no fault of the server's, so it is not logged.
    for kind in (*EXPLAINED, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _explain)


async def _explain(request: Request, error: Exception) -> JSONResponse:
    response = refusal_response(as_refusal(error))
    if isinstance(error, HTTPException):
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
    return response


def as_refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case BadRules():
            return Refused("bad_rules", error.message)
        case RequestValidationError() if error.errors()[0]["loc"][0] == "path":
            return _nothing_here()
        case RequestValidationError():
            fault = error.errors()[0]
            return _bad_input(fault | {"loc": fault["loc"][1:]})
        case ValidationError():
            return _bad_input(error.errors()[0])
        case HTTPException(status_code=404):
            return _nothing_here()
        case HTTPException(status_code=413):
            return too_large()
        case HTTPException(detail=detail):
            return Refused("bad_request", say("The server cannot take that request: {cause}.", cause=detail))
        case Damaged() if IN_BROWSER:
            return Refused("damaged", say("This saved game is damaged, and cannot be opened."))
        case Unavailable() if IN_BROWSER:
            full = say("This device cannot save. Play goes on as soon as it has some free space.")
            return Refused("unavailable", full)
        case Damaged():
            log.error("%s", error)
            damaged = say("This table’s saved game is damaged. Whoever runs the server can restore a backup.")
            return Refused("damaged", damaged)
        case Unavailable() if re.search("disk is full|disk I/O|No space left", str(error)):
            full = say(
                "The server cannot save: its disk is full or failing. Play goes on as soon as there is room."
            )
            return Refused("unavailable", full)
        case _:
            away = say("The server cannot reach its saved games just now. Try again in a moment.")
            return Refused("unavailable", away)


def _nothing_here() -> Refused:
    return Refused("not_found", say("There is nothing at this address. The link may be cut short."))


def _bad_input(fault: ErrorDetails) -> Refused:
    """What a person can type gets our own words. The validator's are for whoever writes a program."""
    if fault["type"] == "json_invalid" or not fault["loc"]:
        return Refused("bad_request", say("The body must be a JSON object, sent as application/json."))
    if fault["type"] == "string_too_long":
        if {"name", "names"} & set(fault["loc"]):
            return name_too_long()
        most = fault["ctx"]["max_length"]
        return Refused("bad_request", say("That is too long. The most is {most} letters.", most=most))
    field = ".".join(map(str, fault["loc"])).encode(errors="replace").decode()[:100]
    return Refused("bad_request", say("{field}: {fault}.", field=field, fault=fault["msg"]))
