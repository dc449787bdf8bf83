"""Does once, before any server is forked, what would take each of them half a second."""

import gc
from contextlib import suppress

from starlette.routing import NoMatchFound

from ohhell import bots
from ohhell.web import app

_routed = app.routed_app()
with suppress(NoMatchFound):
    _routed.url_path_for("none")  # FastAPI prepares each route when it is first tried.
app.routed_app = lambda _with_clubs: _routed
bots.warm_up()
gc.freeze()
