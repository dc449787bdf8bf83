"""Stopping a request's slow work when its client has gone."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

CLIENT_GONE = 499
"""As nginx logs it. Nobody receives it."""

Answering = Coroutine[Any, Any, Response]


class SlowRoute(APIRoute):
    """For routes with small bodies, as the body is taken in before anything is checked."""

    def get_route_handler(self) -> Callable[[Request], Answering]:
        handle = super().get_route_handler()

        async def handle_unless_gone(request: Request) -> Response:
            await request.body()
            return await unless_gone(request, handle(request))

        return handle_unless_gone


async def unless_gone(request: Request, answering: Answering) -> Response:
    """Once the body has been read, all that can still come from the client is that it has gone."""
    answer, gone = asyncio.create_task(answering), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        return answer.result() if answer.done() else Response(status_code=CLIENT_GONE)
    finally:
        answer.cancel()
        gone.cancel()


async def as_json(text: Awaitable[bytes]) -> Response:
    return Response(await text, media_type="application/json")
