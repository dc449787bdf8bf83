"""A guest who left a table early was put on a roster under the name of whoever finished their seat."""

import json
import re
from contextlib import suppress

from alembic import op
from sqlalchemy import Connection, text

from .who_played import DAMAGED, Json

FIRST_TABLE_GAME = text("""
    SELECT games.record, part.seat FROM club_games AS copies
    JOIN games ON games.room_id = copies.room_id AND games.game = copies.game
    JOIN participants AS part ON part.room_id = copies.room_id AND part.game = copies.game
    WHERE copies.club_id = :club AND part.person_id = :person AND part.played_most
    ORDER BY copies.number LIMIT 1
""")
COPIES = text("SELECT state FROM club_games WHERE club_id = :club")


def upgrade() -> None:
    """After `who_played`, which gives each result its own name."""
    connection = op.get_bind()
    for club_id, state in connection.execute(text("SELECT id, state FROM clubs")).all():
        with suppress(*DAMAGED):
            club = json.loads(state)
            for player in club["roster"]:
                with suppress(*DAMAGED):
                    player["name"] = _own_name(connection, club, player) or player["name"]
            if club != json.loads(state):
                row = {"id": club_id, "state": json.dumps(club)}
                connection.execute(text("UPDATE clubs SET state = :state WHERE id = :id"), row)


def _own_name(connection: Connection, club: Json, player: Json) -> str | None:
    """None if the name may be someone else's too, or a keeper's choice, or if the right one is taken."""
    if player["member"] or player["other_names"] or player["import_id"] or len(player["guests"]) != 1:
        return None
    game = connection.execute(FIRST_TABLE_GAME, {"club": club["id"], "person": player["guests"][0]}).first()
    if game is None:
        return None
    standing = json.loads(game.record)["standings"][game.seat]
    own: str = standing["name"]
    others = {share["name"] for share in standing.get("shares", ())} - {own}
    if others.isdisjoint({player["name"], re.sub(r" \d+$", "", player["name"])}):
        return None
    taken = (name for each in club["roster"] for name in (each["name"], *each["other_names"]) if name)
    if own.casefold() in map(str.casefold, taken) or _was_written_down(connection, club, player):
        return None
    return own


def _was_written_down(connection: Connection, club: Json, player: Json) -> bool:
    """On a pad or in a spreadsheet, where the name meant whoever is called so."""
    games = map(json.loads, connection.scalars(COPIES, {"club": club["id"]}).all())
    written = (score[0] for game in games if game["source"] != "table" for score in game["given"][1])
    return player["number"] in written
