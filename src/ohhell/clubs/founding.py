"""A new club, which is usually made of the people at a table or on a pad."""

from ohhell.pad.pad import Pad
from ohhell.rooms.people import Person
from ohhell.rooms.room import Room
from ohhell.rules import Rules
from ohhell.table.table import Table

from .club import Club
from .identity import admitting, with_name


def founded(club_id: str, name: str, invite: str, founder: Person, room: Room | None) -> Club:
    """Those who sit at the table are members at once. A pad's names wait to be claimed."""
    club = Club(club_id, name, invite, room.rules if isinstance(room, Table | Pad) else Rules())
    if isinstance(room, Table):
        for person in room.members:
            club, _ = club.adding(room.seating.name_of(person), member=person)
    elif room:
        for written in room.overview().names:
            club, _ = with_name(club, written)
    if not club.has_member(founder.id):
        club = admitting(club, founder.id, founder.name)
    return club.with_player(club.own_player(founder.id).number, keeper=True)
