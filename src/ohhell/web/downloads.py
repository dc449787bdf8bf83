"""Files, as answers and as requests."""

import unicodedata
from typing import Any
from urllib.parse import quote

from fastapi import Response

CSV = "text/csv"
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
ANY_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
"""Describes a request's body."""
RESERVED = '\\/:*?"<>|%'
LONGEST_NAME = 150
"""In bytes. File systems allow 255."""


def answers_with(media_type: str) -> dict[str, Any]:
    """A route's description. Its refusals are still JSON."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def download(body: bytes, media_type: str, about: str, extension: str) -> Response:
    """`about` may have anything that people typed. The file's name has what any system can store of it."""
    allowed = "".join(" " if c in RESERVED or unicodedata.category(c)[0] == "C" else c for c in about)
    stem = f"Oh Hell {' '.join(allowed.split())}".encode()[:LONGEST_NAME].decode(errors="ignore")
    name = f"{stem.rstrip(' .,')}.{extension}"
    plain = name.encode("ascii", "replace").decode().replace("?", "_")
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    return Response(body, media_type=media_type, headers={"content-disposition": disposition})
