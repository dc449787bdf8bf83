"""Views as JSON."""

from pydantic_core import to_json

from ohhell.tables.room import PlayerId
from ohhell.tables.step import AnyRoom, own_view, shared_view


class Views:
    """Everyone's view of one version of a room. The part that they share is built and encoded once."""

    def __init__(self, room: AnyRoom, now: float, pace: float) -> None:
        self.room, self.made_at = room, now
        self._shared = to_json(shared_view(room, now, pace)).removesuffix(b"}")

    def json_for(self, player: PlayerId) -> bytes:
        return b"%b,%b" % (self._shared, to_json(own_view(self.room, player)).removeprefix(b"{"))
