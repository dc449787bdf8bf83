"""Each game's record says who played which hands, and a seat's result goes to whoever played most of them.

Older formats kept a row for each hand that a person played, and only the last name in each seat. A hand with
no row was a computer's or a forgotten person's. Unless the seat's name says which, it goes to a computer.
"""

import json
from contextlib import suppress
from typing import Any, TypeAlias

from alembic import op
from sqlalchemy import Connection, Row, text

Json: TypeAlias = dict[str, Any]

DAMAGED = (ValueError, LookupError, TypeError, AttributeError)
MOST_PLAYOFF_DEALS = 5
_GAME = "room_id = :room AND game = :game"


def upgrade() -> None:
    connection = op.get_bind()
    connection.execute(text("ALTER TABLE participants ADD COLUMN played_most BOOLEAN NOT NULL DEFAULT FALSE"))
    connection.execute(
        text("UPDATE participants SET played_most = TRUE WHERE hands > 0 AND kind != 'friends'")
    )
    listed = text(
        "SELECT DISTINCT room_id, game FROM participants "
        "WHERE kind = 'friends' OR (kind = 'solo' AND NOT is_over)"
    )
    for room, game in connection.execute(listed).all():
        with suppress(*DAMAGED):
            _upgrade_game(connection, {"room": room, "game": game})


def record_of(connection: Connection, key: Json) -> Json:
    record: Json = json.loads(_rows(connection, "record FROM games", key)[0].record)
    return record


def stints_of(connection: Connection, key: Json, standings: list[Json]) -> list[Json]:
    """Each player's hands in each seat. `standings` gives the seats' names and levels."""
    names = _names(connection, key, standings)
    played = _rows(connection, "number, seat, person_id, minded, bid, taken FROM hands_played", key)
    by_people = {(row.number, row.seat): row for row in played}
    stints: dict[tuple[int, str | None, bool], Json] = {}
    for number, seats in sorted(tuple(row) for row in _rows(connection, "number, seats FROM deals", key)):
        for seat in map(int, seats.split()):
            row, name, level = (
                by_people.get((number, seat)),
                standings[seat]["name"],
                standings[seat]["level"],
            )
            person, minded = (row.person_id, bool(row.minded)) if row else (None, False)
            if person:
                name, level = names.get(person), "normal" if minded else None
            elif name and not level:
                name, level = None, "normal"
            stint = {"seat": seat, "person": person, "name": name, "level": level, "minded": minded}
            stint = stints.setdefault((seat, person, minded), stint | {"hands": [], "made": []})
            stint["hands"].append(number)
            stint["made"] += [number] if row and row.bid == row.taken else []
    return list(stints.values())


def _rows(connection: Connection, columns: str, key: Json) -> list[Row[Any]]:
    return list(connection.execute(text(f"SELECT {columns} WHERE {_GAME}"), key))


def _names(connection: Connection, key: Json, standings: list[Json]) -> dict[str, str | None]:
    """As the game has them, or else as the people are called today."""
    names = {}
    for row in _rows(connection, "person_id, name FROM hands_played JOIN people ON id = person_id", key):
        names[row.person_id] = row.name
    for row in _rows(connection, "person_id, named FROM participants", key):
        for seat in row.named.split():
            names[row.person_id] = standings[int(seat)]["name"]
    return names


def _upgrade_game(connection: Connection, key: Json) -> None:
    record = record_of(connection, key)
    _end_endless_playoff(connection, key, record)
    stints = stints_of(connection, key, record["standings"])
    parts = _rows(connection, "person_id, seat, named, hands FROM participants", key)
    named = {int(seat): part.person_id for part in parts for seat in part.named.split()}
    is_over, earned = record["status"] == "over", {}
    for seat, standing in enumerate(record["standings"]):
        played = [stint for stint in stints if stint["seat"] == seat]
        hands = sum(len(stint["hands"]) for stint in played)
        owner = next((stint for stint in played if 2 * len(stint["hands"]) > hands), None)
        if owner and owner["person"] and not owner["minded"]:
            earned[owner["person"]] = seat
        if is_over and played:
            standing |= {name: owner and owner[name] for name in ("name", "level")}
            named[seat] = owner and owner["person"]
        if any(
            s["minded"] or s["person"] != named.get(seat) or s["name"] != standing["name"] for s in played
        ):
            standing["shares"] = [
                {name: s[name] for name in ("name", "level", "minded", "hands")} for s in played
            ]
    played_out = is_over and not record["ended_early"]
    connection.execute(
        text(f"UPDATE games SET record = :record WHERE {_GAME}"), key | {"record": json.dumps(record)}
    )
    for part in parts:
        own_seat = earned.get(part.person_id, part.seat) if is_over else part.seat
        played_most = part.person_id in earned and earned[part.person_id] == own_seat
        row = {
            "seat": own_seat,
            "named": " ".join(str(seat) for seat, person in named.items() if person == part.person_id),
            "played_most": played_most,
            "won": played_most and played_out and own_seat in record["winners"],
            "is_over": is_over,
            "finished": played_out and part.hands > 0,
        }
        changes = ", ".join(f"{name} = :{name}" for name in row)
        saving = text(f"UPDATE participants SET {changes} WHERE {_GAME} AND person_id = :person")
        connection.execute(saving, key | row | {"person": part.person_id})


def _end_endless_playoff(connection: Connection, key: Json, record: Json) -> None:
    """One that is between hands and past the limit is over, and those who are still level share the win."""
    if record["status"] != "playing" or record["hand_number"] - record["hand_count"] < MOST_PLAYOFF_DEALS:
        return
    last = max(_rows(connection, "number, line FROM deals", key), key=lambda row: row.number)
    state = connection.scalar(text("SELECT state FROM rooms WHERE id = :room"), key)
    if last.number == json.loads(state)["play"]["game"]["number"]:
        points = {seat: cell["points"] for seat, cell in enumerate(json.loads(last.line)["cells"]) if cell}
        winners = [seat for seat in points if points[seat] == max(points.values())]
        record |= {"status": "over", "winners": winners}
        for seat, standing in enumerate(record["standings"]):
            standing["rank"] = 1 if seat in winners else max(standing["rank"], len(winners) + 1)
