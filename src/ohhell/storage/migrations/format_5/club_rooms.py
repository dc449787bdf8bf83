"""A club's rooms lose their fixed clock offset, and a club learns which names on its pads were forgotten."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Column, Connection, Integer, text

DAMAGE = ValueError, LookupError, TypeError, AttributeError

GAMES_IN_ROOMS = text(
    "SELECT copies.state, games.record FROM club_games AS copies"
    " JOIN games ON games.room_id = copies.room_id AND games.game = copies.game"
    " WHERE copies.club_id = :club ORDER BY copies.number"
)


def upgrade() -> None:
    connection = op.get_bind()
    op.add_column("club_rooms", Column("forgotten_before", Integer, nullable=False, server_default="0"))
    with op.batch_alter_table("club_rooms") as club_rooms:
        club_rooms.drop_column("utc_offset")
    for club_id, state in connection.execute(text("SELECT id, state FROM clubs")).all():
        with suppress(*DAMAGE):
            club = json.loads(state)
            if names := list(dict.fromkeys(_forgotten_names(connection, club))):
                row = {"id": club_id, "state": json.dumps(club | {"forgotten_names": names})}
                connection.execute(text("UPDATE clubs SET state = :state WHERE id = :id"), row)


def _forgotten_names(connection: Connection, club: dict[str, Any]) -> Iterator[tuple[str, int]]:
    """A club's copy of a pad's game has its finishers in the pad's order, which gives each one's name."""
    former = {
        number
        for player in club["roster"]
        if player["name"] is None
        for number in (player["number"], *player.get("other_numbers", ()))
    }
    for state, record in connection.execute(GAMES_IN_ROOMS, {"club": club["id"]}).all() if former else ():
        with suppress(*DAMAGE):
            game = json.loads(state)
            names = [standing["name"] for standing in json.loads(record)["standings"] if standing["rank"]]
            numbers = [score[0] for score in game["given"][1]]
            if game["source"] == "pad" and len(names) == len(numbers):
                for name, number in zip(names, numbers, strict=True):
                    if number in former:
                        yield (
                            hashlib.sha256(f"{club['id']} {name.casefold()}".encode()).hexdigest()[:16],
                            number,
                        )
