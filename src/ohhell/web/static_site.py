"""The game as files for any file host: the client, and the engine in the place of a server."""

import hashlib
import json
from html import escape

from ohhell.words import in_words

from . import pages
from .engine_files import engine_files
from .preview import TAGLINE

MARK = '<meta name="static-site">'
"""Tells the client that there is no server."""
POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"


def site_files(title: str) -> dict[str, bytes]:
    """By path. A file comes after those that it names, so a site that is being written over still works."""
    client = {
        file.relative_to(pages.STATIC).as_posix(): file.read_bytes()
        for file in pages.STATIC.rglob("*")
        if file.is_file() and file.name not in ("index.html", "sw.js")
    }
    page = _page(title).encode()
    # A host may give out an old index.html for some minutes, so the service worker keeps this copy.
    kept_page = f"assets/page-{hashlib.sha256(page).hexdigest()[:16]}.html"
    return {
        **client,
        **{f"engine/{name}": contents for name, contents in engine_files().items()},
        "licences.txt": pages.licences().encode(),
        "manifest.webmanifest": json.dumps(pages.manifest(title)).encode(),
        kept_page: page,
        "index.html": page,
        "sw.js": pages.service_worker(page=kept_page).encode(),
    }


def _page(title: str) -> str:
    tags = [
        MARK,
        f'<meta http-equiv="content-security-policy" content="{POLICY}">',
        f'<meta property="og:title" content="{escape(title)}">',
        f'<meta property="og:description" content="{escape(in_words(TAGLINE))}">',
    ]
    return pages.page_html(title).replace("<!--preview-->", "\n".join(tags))
