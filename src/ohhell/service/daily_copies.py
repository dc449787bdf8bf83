"""What becomes of a Daily result that was played elsewhere. This runs in the import's transaction."""

from contextlib import suppress

from sqlalchemy import Connection

from ohhell.daily.calendar import FIRST_ZONE, DailyEntry, PlayedElsewhere, day_at, day_begins
from ohhell.rooms.people import PersonId
from ohhell.storage import dailies, rooms
from ohhell.storage.errors import Damaged
from ohhell.table.table import Table

from .daily import deal_of


def admit(
    connection: Connection, person: PersonId, played: PlayedElsewhere, origin: str, room_id: str, now: float
) -> bool:
    """Makes the copy at `room_id` their attempt, unless its day is to come or another stands."""
    if played.day > day_at(now, FIRST_ZONE):
        return False
    # One person's file may be brought in by another, and a hand is among the results only once.
    counts = deal_of(connection, played.day).is_played_as(
        played.deal, played.seat
    ) and not dailies.is_counted(connection, origin, played.day)
    held = dailies.attempt(connection, person, played.day)
    if held and not (counts and _gives_way(connection, held, played)):
        return False
    dailies.put_copy(connection, person, room_id, played, counts)
    return True


def _gives_way(connection: Connection, held: DailyEntry, played: PlayedElsewhere) -> bool:
    """The one that was begun first stands, whichever arrives first."""
    if day_begins(played.day) <= played.began_at < held.began_at:
        return True
    return held.outcome is None and _is_untouched(connection, held.room_id, played.seat)


def _is_untouched(connection: Connection, room_id: str, seat: int) -> bool:
    """As the signal goes, a server can deal a hand that never reaches the phone, which then deals its own."""
    with suppress(Damaged):
        table = rooms.load(connection, room_id, None)
        if isinstance(table, Table) and table.game:
            return table.game.deal.bids[seat] is None
    return False
