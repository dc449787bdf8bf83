"""What a route is handed: the node, who is calling, and how to answer with a view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, TypeVarTuple

from fastapi import Depends, Header, Path, Response
from pydantic import BaseModel, ConfigDict
from starlette.requests import HTTPConnection

from ohhell.rooms.command import Command
from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused, no_such_table
from ohhell.rooms.room import Context, Room
from ohhell.rules.message import say
from ohhell.service.node import Node
from ohhell.service.snapshot import Snapshot
from ohhell.service.tokens import hashed, new_token
from ohhell.storage.people import Profile
from ohhell.workers import Priority

from .limits import Caller, Limits
from .site import Site

T = TypeVar("T")
Args = TypeVarTuple("Args")

LONGEST_KEY = 64
KEPT_KEY_LENGTH = 16
ID_PATTERN = "^[A-Za-z0-9_-]{1,100}$"

RoomId = Annotated[str, Path(alias="id", pattern=ID_PATTERN)]
Count = Annotated[int, Path(ge=0, le=1_000_000)]


class Answer(BaseModel):
    """The base of a response, in which every field is always present."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


@dataclass
class Exchange:
    """One request or socket."""

    connection: HTTPConnection
    node: Node
    site: Site
    limits: Limits
    caller: Caller
    sent_key: str | None

    @property
    def address(self) -> str:
        return self.site.address(self.connection.url)

    @property
    def cookie(self) -> str:
        """The secret itself. `caller.browser` is its hash."""
        token: str = self.connection.state.token
        return token

    @property
    def key(self) -> str | None:
        return self.own_key(self.sent_key)

    def own_key(self, sent: str | None) -> str | None:
        """A command's key, made short and made this browser's alone."""
        return hashed(f"{self.caller.browser} {sent}")[:KEPT_KEY_LENGTH] if sent else None

    async def identify(self) -> Profile:
        self._check_cookie()
        return await self.node.people.identify(self.caller.browser)

    async def enrol(self) -> Profile:
        self._check_cookie()
        return await self.node.people.enrol(self.caller.browser)

    def start_afresh(self) -> None:
        """Give this browser a new cookie, and close the sockets that it opened with the old."""
        self.node.watchers.shut_out(self.caller.browser)
        self.connection.state.token, self.connection.state.set_cookie = new_token(), True

    async def look(self, room_id: str, person: PersonId, form: str) -> Response:
        snapshot = await self.node.rooms.look(room_id, person)
        if snapshot.room.form != form:
            raise no_such_table()
        return show(snapshot, person)

    async def work_out(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Off the event loop, for anything that takes over a millisecond or two."""
        return await self.node.workers.run_for(self.caller.browser, Priority.QUICK, work, *args)

    async def command(self, room_id: str, person: PersonId, command: Command[Any]) -> Response:
        return show(await self.node.rooms.command(room_id, person, command, self.key), person)

    async def create(self, person: PersonId, make: Callable[[Context], Room]) -> Response:
        self.limits.new_tables.spend(self.caller)
        return show(await self.node.rooms.create(person, make, self.key), person)

    def _check_cookie(self) -> None:
        if self.connection.state.cookie_missing:
            blocked = say(
                "This browser did not send the game’s cookie. Allow cookies here, then reload the page."
            )
            raise Refused("no_cookie", blocked)


def show(snapshot: Snapshot, person: PersonId | None) -> Response:
    # Views are typed where they are built, and a test holds them to the schema, so they skip validation.
    return Response(snapshot.json_for(person), media_type="application/json")


async def _exchange(
    connection: HTTPConnection,
    idempotency_key: Annotated[str | None, Header(max_length=LONGEST_KEY, include_in_schema=False)] = None,
) -> Exchange:
    app = connection.app.state
    return Exchange(connection, app.node, app.site, app.limits, connection.state.caller, idempotency_key)


Call = Annotated[Exchange, Depends(_exchange)]


async def _identified(call: Call) -> Profile:
    return await call.identify()


async def _enrolled(call: Call) -> Profile:
    return await call.enrol()


Known = Annotated[Profile, Depends(_identified)]
"""The person who is calling, looked up once for the request."""
Enrolled = Annotated[Profile, Depends(_enrolled)]
"""The same, for a route that stores something of theirs. A stranger becomes a person."""
