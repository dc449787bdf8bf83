"""Turning a score pad back to an earlier game, which by then is only in that game's stored record."""

from functools import partial

from ohhell.pad.commands import Reopen, TurnBack, Write
from ohhell.pad.pad import Pad
from ohhell.rooms.people import PersonId
from ohhell.storage import games

from .rooms import Rooms


def allow_corrections(rooms: Rooms) -> None:
    rooms.preludes[Write] = rooms.preludes[Reopen] = partial(_turn_back, rooms)


async def _turn_back(rooms: Rooms, room_id: str, by: PersonId, command: Write | Reopen) -> None:
    """Whatever is wrong is left for the command itself to refuse."""
    pad = await rooms.load(room_id)
    if not isinstance(pad, Pad) or pad.keeper != by:
        return
    is_put_away = command.game < pad.game_number and not pad.open_game(command.game)
    if is_put_away and (stored := await rooms.database.read(games.sheet, by, room_id, command.game)):
        await rooms.submit(room_id, TurnBack.to(command.game, stored.record, stored.played_at))
