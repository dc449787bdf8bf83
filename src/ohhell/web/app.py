"""The ASGI application."""

from types import ModuleType

from fastapi import FastAPI

from ohhell.service.node import Node

from . import pages
from .errors import Refusal, explain_errors
from .guard import Guard
from .limits import Limits
from .routes import (
    challenges,
    coach,
    daily,
    documents,
    games,
    health,
    invitations,
    live,
    matches,
    me,
    pads,
    practice,
    progress,
    rules,
    saved_rules,
    skill,
    tables,
    walkthroughs,
)
from .site import Site


def create_app(node: Node, site: Site, with_clubs: bool = True) -> FastAPI:
    app = routed_app(with_clubs)
    app.state.node, app.state.site, app.state.limits = node, site, Limits()
    app.router.lifespan_context = lambda _: node.running()
    app.add_middleware(Guard, site, app.state.limits)
    app.mount("/assets", pages.assets)
    app.include_router(pages.router)
    return app


def routed_app(with_clubs: bool = True) -> FastAPI:
    """The API with nothing behind it, which is enough to describe it."""
    app = FastAPI(
        title="Oh Hell",
        version=health.VERSION,
        openapi_url="/api/openapi.json",
        # FastAPI's documentation pages load scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={"4XX": {"model": Refusal}, "5XX": {"model": Refusal}},
    )
    explain_errors(app)
    playing = tables, live, invitations, pads, games, daily, matches, challenges
    learning = coach, progress, skill, practice, walkthroughs
    clubs = _clubs() if with_clubs else ()
    for part in (*playing, *learning, *clubs, rules, saved_rules, me, documents, health):
        app.include_router(part.router)
    return app


def _clubs() -> tuple[ModuleType, ...]:
    """A phone has no clubs, and starts sooner without importing their routes."""
    from .routes import clubs, imports

    return clubs, imports
