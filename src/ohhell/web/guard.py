"""What every request passes first: who is calling, from where, how often and in what language."""

import re
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ohhell.clubs.spreadsheets import limits as spreadsheets
from ohhell.documents import file as games_file
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import say
from ohhell.service.tokens import hashed, new_token
from ohhell.words import reading_in

from .cookie import cookie_header, token_of
from .errors import refusal_response, too_large
from .language import language_of
from .limits import LARGEST_BODY, Caller, Limits
from .site import Site

LONGEST_HOST = 260  # a domain name and a port


class BodyLimit(NamedTuple):
    size: int
    refusal: Callable[[], Refused]


USUAL_LIMIT = BodyLimit(LARGEST_BODY, too_large)
UPLOADS = {
    re.compile("/api/clubs/[^/]+/imports"): BodyLimit(spreadsheets.LARGEST_FILE, spreadsheets.file_too_large),
    re.compile("/api/me/import"): BodyLimit(games_file.LARGEST_FILE, games_file.too_large),
}


class Guard:
    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app, self._site, self._limits = app, site, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        with reading_in(language_of(connection)):
            await self._admit(connection, receive, send)

    async def _admit(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        scope, token, state = connection.scope, token_of(connection), connection.state
        state.token = token or new_token()
        # Safari now and then drops a page's cookie. A new one would lose that player's games.
        state.cookie_missing = token is None and "origin" in connection.headers
        state.set_cookie = token is None and scope.get("method") == "POST" and not state.cookie_missing
        state.caller = _caller(connection, state.token)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["x-content-type-options"] = "nosniff"
                if scope["path"].startswith("/api/"):
                    headers["cache-control"] = "no-store"
                if state.set_cookie:
                    headers.append("set-cookie", cookie_header(state.token, self._is_https(connection)))
            await send(message)

        try:
            self._check(connection)
        except Refused as refused:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refusal_response(refused)(scope, receive, send)
        # A body that was declared too large has been refused. This stops one that was not declared.
        app = RequestBodyLimitMiddleware(self._app, _body_limit(scope).size)
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, connection: HTTPConnection) -> None:
        if connection.scope.get("method") not in ("GET", "HEAD") and not self._from_our_page(connection):
            raise Refused(
                "other_site",
                say("This request came from another site. If the game is behind a proxy, set --public-url."),
            )
        if len(connection.headers.get("host", "")) > LONGEST_HOST:
            raise Refused("bad_request", say("That Host header is too long to be a server’s name."))
        limit = _body_limit(connection.scope)
        if int(connection.headers.get("content-length", 0)) > limit.size:
            raise limit.refusal()
        self._limits.requests.spend(connection.state.caller)

    def _from_our_page(self, connection: HTTPConnection) -> bool:
        """Browsers name the page behind every command and socket. Programs name none."""
        origin = connection.headers.get("origin")
        if origin is None:
            return connection.headers.get("sec-fetch-site") not in ("cross-site", "same-site")
        return origin == self._site.public_url or origin.partition("://")[2] == connection.headers.get("host")

    def _is_https(self, connection: HTTPConnection) -> bool:
        public = urlsplit(self._site.public_url or "")
        by_public_name = public.netloc == connection.headers.get("host")
        return connection.scope["scheme"] == "https" or (public.scheme == "https" and by_public_name)


def _body_limit(scope: Scope) -> BodyLimit:
    uploads = UPLOADS.items() if scope.get("method") == "POST" else ()
    return next((limit for path, limit in uploads if path.fullmatch(scope["path"])), USUAL_LIMIT)


def _caller(connection: HTTPConnection, token: str) -> Caller:
    address = connection.client.host if connection.client else ""
    local = address in ("127.0.0.1", "::1") and "x-forwarded-for" not in connection.headers
    if ":" in address and "." not in address:
        # One IPv6 home has a whole /64 to draw addresses from.
        with suppress(ValueError):
            address = str(ip_network(f"{address}/64", strict=False))
    return Caller(hashed(token), address, local)
