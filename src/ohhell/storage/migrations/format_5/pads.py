"""Score pads: what format 2 left out or left in, and what a pad now keeps besides."""

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2s
from typing import Any, TypeAlias

from alembic import op
from sqlalchemy import Connection, text

Json: TypeAlias = dict[str, Any]

_DAMAGE = ValueError, LookupError, TypeError, AttributeError


def upgrade() -> None:
    connection = op.get_bind()
    pads = text("""SELECT room_id, game, record FROM games WHERE record LIKE '%"pad"%'""")
    for room, game, stored in connection.execute(pads).all():
        with suppress(*_DAMAGE):
            record = json.loads(stored)
            if record["kind"] == "pad" and any(each.get("key") is None for each in record["standings"]):
                connection.execute(
                    text("UPDATE games SET record = :record WHERE room_id = :room AND game = :game"),
                    {"record": json.dumps(_with_keys(record)), "room": room, "game": game},
                )
    for room in connection.scalars(text("""SELECT id FROM rooms WHERE state LIKE '%"pad"%'""")).all():
        stored = connection.scalar(text("SELECT state FROM rooms WHERE id = :room"), {"room": room})
        with suppress(*_DAMAGE):
            if (pad := json.loads(stored))["form"] == "pad":
                connection.execute(
                    text("UPDATE rooms SET state = :state WHERE id = :room"),
                    {"state": json.dumps(_pad(connection, pad)), "room": room},
                )


def _with_keys(record: Json) -> Json:
    """Keys count in order of arrival, which the first hand that each player bid in tells."""
    lines, standings = record["lines"], record["standings"]

    def arrival(place: int) -> int:
        played = (line["number"] for line in lines if (line["cells"][place] or {}).get("bid") is not None)
        return min(played, default=len(lines) + 1)

    arrivals = sorted(range(len(standings)), key=arrival)
    keyed = [standing | {"key": arrivals.index(place)} for place, standing in enumerate(standings)]
    return record | {"standings": keyed}


def _pad(connection: Connection, pad: Json) -> Json:
    entries = pad["entries"]
    undone = {entry["strikes"] for entry in entries if entry["what"] == "undo"}
    standing = [entry for entry in entries if entry["what"] != "undo" and entry["id"] not in undone]
    if earlier := pad.get("earlier"):
        earlier["folded"]["trumps"] = _trumps(connection, pad["id"], earlier["game_number"])
    return pad | {
        "entries": list(_keeping_sit_outs(standing, pad.get("folded"))),
        "fingerprints": pad.get("fingerprints") or _fingerprints(pad["game_number"], entries),
        "played_at": pad.get("played_at") or pad["touched_at"],
        "earlier_keepers": _earlier_keepers(connection, pad),
    }


def _fingerprints(game: int, entries: list[Json]) -> str:
    digests = (blake2s(f"{game} {entry['id']}".encode()).digest() for entry in entries)
    return "".join(b64encode(digest).decode()[:8] for digest in digests)


def _keeping_sit_outs(entries: list[Json], folded: Json | None) -> Iterator[Json]:
    """An added hand now moves later sit-outs down. It did not, so entries are added that move them back."""
    columns = folded["columns"] if folded else []
    sit_outs = {(hand, column["key"]) for column in columns for hand in column["sits_out"]}
    for place, entry in enumerate(entries):
        yield entry
        if entry["what"] == "sits-out":
            sit_out = {(entry["hand"], entry["player"])}
            sit_outs = sit_outs | sit_out if entry.get("out", True) else sit_outs - sit_out
        elif entry["what"] == "adds-hand":
            moved = {(hand + 1 if hand >= entry["hand"] else hand, key) for hand, key in sit_outs}
            for hand, key in sorted(moved ^ sit_outs, reverse=True):
                fields = {"hand": hand, "player": key, "out": (hand, key) in sit_outs}
                yield {"id": f"format-5-{place}-{hand}-{key}", "what": "sits-out", **fields}


def _trumps(connection: Connection, room: str, game: int) -> dict[int, str | None]:
    query = text("SELECT record FROM games WHERE room_id = :room AND game = :game")
    with suppress(*_DAMAGE):
        lines = json.loads(connection.scalar(query, {"room": room, "game": game}))["lines"]
        return {line["number"]: "turned" if line.get("turned") else line["trump"] for line in lines}
    return {}


def _earlier_keepers(connection: Connection, pad: Json) -> list[str]:
    query = text(
        "SELECT person_id FROM participants WHERE room_id = :room AND game < :game "
        "GROUP BY person_id ORDER BY max(game), person_id"
    )
    return list(connection.scalars(query, {"room": pad["id"], "game": pad["game_number"]}))
