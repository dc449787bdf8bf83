"""A table's state becomes its seating, presence, clock, game and news.

A finished game's names move from the seats to the game's line-up, so whoever was waiting for a seat has it.
"""

import json
from contextlib import suppress
from itertools import chain, count

from alembic import op
from sqlalchemy import Connection, text

from .who_played import DAMAGED, Json, record_of, stints_of

COMPUTER_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Juno", "Kai")
KEPT = (
    *("form", "id", "version", "game_number", "invite", "code", "watchers", "touched_at", "lapses_at"),
    *("keys", "closed", "kind", "rules", "seed", "day", "came_from"),
)


def upgrade() -> None:
    """Before `who_played`, while the records still have the seats' last names."""
    connection = op.get_bind()
    for room in connection.scalars(text("SELECT id FROM rooms")).all():
        with suppress(*DAMAGED):
            old = json.loads(
                connection.scalar(text("SELECT state FROM rooms WHERE id = :room"), {"room": room})
            )
            if old["form"] == "table":
                row = {"room": room, "state": json.dumps(_table(connection, old))}
                connection.execute(text("UPDATE rooms SET state = :state WHERE id = :room"), row)


def _table(connection: Connection, old: Json) -> Json:
    key = {"room": old["id"], "game": old["game_number"]}
    starters = [_starter(number, seat) for number, seat in enumerate(old["seats"])]
    played = stints_of(connection, key, starters) if old["game"] else []
    unplayed = [each for each in starters if old["game"] and all(s["seat"] != each["seat"] for s in played)]
    seats = _seats(old["seats"], _is_over(connection, key, old))
    seated = [seat["occupant"]["id"] for seat in seats if seat["occupant"]["who"] == "person"]
    were_seated = [seat["occupant"]["id"] for seat in old["seats"] if seat["occupant"]["who"] == "person"]
    host = old["host"] if old["host"] in seated or not seated else seated[0]
    clock = _some(old, "waiting_since", "speed", "overdue", "paused")
    play = _some(old, "game", "cut", "by_computer", "helped", "ended_early", "turn", "taken_back_at")
    return _some(old, *KEPT) | {
        "watchers": [
            person for person in dict.fromkeys(old["watchers"] + were_seated) if person not in seated
        ],
        "seating": {"seats": seats, "host": host} | _some(old, "requests"),
        "presence": {"tracked": old["kind"] == "friends"} | _some(old, "visits"),
        "clock": clock | {"seconds": old["clock"], "game_ended_at": old.get("ended_at", 0)},
        "play": play | {"lineup": {"stints": played + unplayed}},
        "news": {"items": old.get("news", []), "count": old.get("news_count", 0)},
    }


def _is_over(connection: Connection, key: Json, old: Json) -> bool:
    with suppress(*DAMAGED):
        return bool(record_of(connection, key)["status"] == "over")
    return any(seat["occupant"]["who"] == "left" for seat in old["seats"])


def _starter(number: int, seat: Json) -> Json:
    player = seat.get("predecessor") or seat["occupant"]
    level = seat["level"] if player["who"] == "computer" else None
    known = {"seat": number, "person": player.get("id"), "name": player["name"], "level": level}
    return known | {"minded": False, "hands": []}


def _seats(old: list[Json], is_over: bool) -> list[Json]:
    seats = [
        _some(seat, "occupant", "level", "minded", "successor", "ready", "moves", "wins") for seat in old
    ]
    if not is_over:
        return seats
    for number, seat in enumerate(old):
        if seat.get("successor"):
            seats[number] = {"occupant": seat["successor"]["person"], "level": seat["level"]}
        elif seat["occupant"]["who"] == "left":
            seats[number] = {"occupant": {"who": "computer", "name": None}, "level": seat["level"]}
        elif seat.get("next_name"):
            seats[number]["occupant"] = seat["occupant"] | {"name": seat["next_name"]}
    # People choose their names first, and no computer takes one that the finished game shows.
    shown, taken = {seat["occupant"]["name"] for seat in old}, set()
    spare = sorted(COMPUTER_NAMES, key=lambda name: name in shown)
    for seat in sorted(
        seats, key=lambda seat: (seat["occupant"]["who"] != "person", not seat["occupant"]["name"])
    ):
        wanted = seat["occupant"]["name"]
        if wanted == "":  # A lone player who gave no name.
            continue
        others = spare if seat["occupant"]["who"] == "computer" else (f"{wanted} {n}" for n in count(2))
        name = next(name for name in chain([wanted], others) if name and name.casefold() not in taken)
        seat["occupant"] = seat["occupant"] | {"name": name}
        taken.add(name.casefold())
    return seats


def _some(value: Json, *names: str) -> Json:
    return {name: value[name] for name in names if name in value}
