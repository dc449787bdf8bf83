"""Reviews gain each move's points, and every costly choice that was graded goes into practice."""

import json
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Connection, text

DAMAGED = (ValueError, LookupError, TypeError, AttributeError)
ONE_SEAT = "room_id = :room_id AND game = :game AND number = :number AND seat = :seat"

WITHOUT_POINTS = text("""
    SELECT room_id, game, number, seat, review, notation
    FROM reviews LEFT JOIN deals USING (room_id, game, number)
    WHERE review LIKE '{"options"%'
""")
WITH_FAULTS = text("""
    SELECT hand.room_id, hand.game, hand.number, hand.seat, hand.faults, hand.unsolved_since,
        part.kind, part.played_at
    FROM hands_played AS hand LEFT JOIN participants AS part USING (person_id, room_id, game)
    WHERE hand.faults <> '[]'
""")


def upgrade() -> None:
    connection = op.get_bind()
    _give_reviews_points(connection)
    _practise_every_fault(connection)


def _give_reviews_points(connection: Connection) -> None:
    for row in connection.execute(WITHOUT_POINTS).mappings().all():
        try:
            review = _with_points(json.loads(row["review"]), row["notation"], row["seat"])
        except DAMAGED:  # The coach works it out again if it is asked for.
            connection.execute(text(f"DELETE FROM reviews WHERE {ONE_SEAT}"), dict(row))
        else:
            change = text(f"UPDATE reviews SET review = :review WHERE {ONE_SEAT}")
            connection.execute(change, {**row, "review": _compact(review)})


def _with_points(review: dict[str, Any], notation: str, seat: int) -> dict[str, Any]:
    """Only chances were stored, so every miss is scored as a near one."""
    parts = {name: words for name, *words in map(str.split, notation.split("|"))}
    rules = dict(word.split("=") for word in parts.get("rules", []))

    def estimate(option: dict[str, Any]) -> dict[str, Any]:
        move, chance = option["move"], option["chance"]
        made, missed = _made_and_missed(move if isinstance(move, int) else int(parts["bids"][seat]), rules)
        return {"move": move, "chance": chance, "points": missed + chance * (made - missed)}

    estimates = [list(map(estimate, options)) for options in review["options"]]
    return {"estimates": estimates, "outlooks": review["outlooks"]}


def _made_and_missed(bid: int, rules: dict[str, str]) -> tuple[int, int]:
    """By the scorings of format 2, the last whose reviews had no points."""
    made, missed = {
        "exact": (10 + bid, 0),
        "tricks": (10 + bid, bid - 1 if bid else 1),
        "penalty": (10 + bid, -1),
        "squared": (10 + bid * bid, -1),
        "tens": (10 * bid or 10, 0),
        "five": (5 + bid, -1),
    }[rules.get("scoring", "exact")]
    return 5 if bid == 0 and rules.get("zero_scores_five") == "yes" else made, missed


def _practise_every_fault(connection: Connection) -> None:
    change = text(f"UPDATE hands_played SET faults = :faults, unsolved_since = :since WHERE {ONE_SEAT}")
    for row in connection.execute(WITH_FAULTS).mappings().all():
        with suppress(*DAMAGED):
            is_practised = row["kind"] in ("solo", "friends")
            faults = _with_solved(json.loads(row["faults"]), is_practised and row["unsolved_since"] is None)
            is_waiting = is_practised and not all(fault["solved"] for fault in faults)
            since = (row["unsolved_since"] or row["played_at"]) if is_waiting else None
            connection.execute(change, {**row, "faults": _compact(faults), "since": since})


def _with_solved(faults: list[dict[str, Any]], left_practice: bool) -> list[dict[str, Any]]:
    """Practice held only a hand's first clear fault, so that is the one that can have been solved."""
    clear = [fault for fault in faults if fault.pop("is_clear")]
    solved = clear[0] if clear and left_practice else None
    return [fault | {"solved": fault is solved} for fault in faults]


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
