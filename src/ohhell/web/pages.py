"""The client: one page for every path, and its files."""

import json
import mimetypes
import re
from functools import cache
from html import escape
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ohhell.words import in_words
from ohhell.workers import Priority

from .call import Call
from .engine_files import BUILT, engine_files, release
from .preview import TAGLINE, preview_tags


class PagePath(PathConvertor):
    """Leaves /api/ alone, so that a mistaken call gets an error and not a page."""

    regex = "(?!api/).*"


register_url_convertor("page", PagePath())
router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).with_name("static")
FOR_GOOD = "public, max-age=31536000, immutable"
PAPER = "#f7f1e3"
POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {socket}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Assets(StaticFiles):
    """Their names change with their contents, so browsers may keep them for good."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = FOR_GOOD
        return response


# The Windows registry often calls scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")
assets = GZipMiddleware(Assets(directory=STATIC / "assets", check_dir=False), compresslevel=6)


@router.get("/manifest.webmanifest")
async def web_manifest(call: Call) -> JSONResponse:
    return JSONResponse(manifest(call.site.title), media_type="application/manifest+json")


@router.get("/sw.js")
async def worker_script() -> Response:
    # An old service worker must not outlive an upgrade.
    return Response(service_worker(), media_type="text/javascript", headers={"cache-control": "no-cache"})


@router.get("/engine/{name}")
async def engine_file(name: str, call: Call) -> Response:
    files = await call.node.workers.run(Priority.BULK, engine_files)
    if name not in files:
        raise HTTPException(404)
    return Response(files[name], media_type="application/octet-stream", headers={"cache-control": FOR_GOOD})


@router.get("/licences.txt")
async def licences_page() -> Response:
    return PlainTextResponse(licences())


def manifest(title: str) -> dict[str, object]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": title,
        "description": in_words(TAGLINE),
        "start_url": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }


def service_worker(**build: str) -> str:
    script = (STATIC / "sw.js").read_text(encoding="utf-8")
    return f"const BUILD = {json.dumps({'engine': release(), **build})};\n{script}"


def licences() -> str:
    """Of all that a browser is given."""
    return "\n\n".join((folder / "licences.txt").read_text(encoding="utf-8") for folder in (STATIC, BUILT))


def page_html(title: str) -> str:
    """Its files' addresses are relative, as the static site needs them."""
    return escape(title).join(_template())


@router.api_route("/{path:page}", methods=["GET", "HEAD"])
async def page(path: str, call: Call) -> Response:
    if path in _root_files():
        return FileResponse(STATIC / path, headers={"cache-control": "public, max-age=86400"})
    if "." in path:
        raise HTTPException(404)
    call.connection.state.set_cookie = True
    html = page_html(call.site.title).replace('="./', '="/')
    # Older Safari does not count a socket to the page's own host as 'self'.
    socket = re.sub(r"[^\w.:/\[\]-]", "", str(call.connection.base_url).replace("http", "ws", 1))
    headers = {
        "cache-control": "private, no-cache",
        "content-security-policy": POLICY.format(socket=socket),
        "referrer-policy": "same-origin",
    }
    return HTMLResponse(html.replace("<!--preview-->", await preview_tags(path, call)), headers=headers)


@cache
def _template() -> list[str]:
    """The page, cut wherever the game's title goes."""
    html = (STATIC / "index.html").read_text(encoding="utf-8").replace("{{engine}}", release())
    return re.split(r"{{\s*title\s*}}", html)


@cache
def _root_files() -> frozenset[str]:
    return frozenset(file.name for file in STATIC.iterdir() if file.is_file()) - {"index.html"}
