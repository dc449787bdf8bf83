"""Who has been forgotten is kept, and someone with no name has no word stored in its place."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

YOU = "You", "Du", "Tú", "Vous", "Jij"
"""What earlier formats stored for no name, in the language in which a game for one was begun."""

_GAMES = sa.text("""
    SELECT games.room_id, games.game, games.record, people.name FROM participants
    JOIN games ON games.room_id = participants.room_id AND games.game = participants.game
    LEFT JOIN people ON people.id = participants.person_id
    WHERE participants.kind NOT IN ('friends', 'pad') AND games.record LIKE :pattern
""")
_ROOMS = sa.text("""
    SELECT rooms.id, rooms.state, people.name FROM rooms
    JOIN room_people ON room_people.room_id = rooms.id
    LEFT JOIN people ON people.id = room_people.person_id
    WHERE rooms.invite IS NULL AND rooms.state LIKE :pattern
""")
_SAVE_GAME = sa.text("UPDATE games SET record = :stored WHERE room_id = :room_id AND game = :game")
_SAVE_ROOM = sa.text("UPDATE rooms SET state = :stored WHERE id = :id")
_DAMAGE = ValueError, LookupError, TypeError, AttributeError


def upgrade() -> None:
    connection = op.get_bind()
    # A restore leaves this table in a database of any format.
    if not sa.inspect(connection).has_table("former_people"):
        op.create_table(
            "former_people", sa.Column("id", sa.Text, primary_key=True), sa.Column("merged_into", sa.Text)
        )
    for word in YOU:
        # Up to its first accent, which may be stored as an escape.
        pattern = {"pattern": f'%"name":%"{word.partition("ú")[0]}%'}
        for room_id, game, record, own_name in connection.execute(_GAMES, pattern).all():
            with suppress(*_DAMAGE):
                read = json.loads(record)
                if own_name != word and _unname(read["standings"], word):
                    connection.execute(_SAVE_GAME, {"stored": _json(read), "room_id": room_id, "game": game})
        for room_id, state, own_name in connection.execute(_ROOMS, pattern).all():
            with suppress(*_DAMAGE):
                read = json.loads(state)
                if own_name != word and _unname([seat["occupant"] for seat in read["seats"]], word):
                    connection.execute(_SAVE_ROOM, {"stored": _json(read), "id": room_id})


def _unname(named: list[dict[str, Any]], word: str) -> bool:
    found = [each for each in named if each["name"] == word]
    for each in found:
        each["name"] = ""
    return bool(found)


def _json(read: object) -> str:
    return json.dumps(read, ensure_ascii=False, separators=(",", ":"))
