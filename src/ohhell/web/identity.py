"""No accounts: a browser is known by a random token in a cookie that scripts cannot read."""

import re

from starlette.requests import HTTPConnection

COOKIE = "ohhell"
COOKIE_LIFE = 400 * 24 * 3600  # the most that Chromium allows


def token_of(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if re.fullmatch("[0-9a-f]{40}", token) else None


def cookie(token: str, secure: bool) -> str:
    return f"{COOKIE}={token}; Max-Age={COOKIE_LIFE}; Path=/; HttpOnly; SameSite=Lax" + "; Secure" * secure
