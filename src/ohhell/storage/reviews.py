"""The coach's analyses of finished deals, as JSON that only the coach reads."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from .engine import upsert
from .games import record
from .schema import reviews


class ReviewKey(NamedTuple):
    room_id: str
    game: int
    number: int
    seat: int
    """In the deal, which in a play-off is not the table's."""


def load(connection: Connection, key: ReviewKey) -> str | None:
    stored: str | None = connection.scalar(select(reviews.c.review).filter_by(**key._asdict()))
    return stored


def save(connection: Connection, key: ReviewKey, review: str) -> None:
    """Another node may have got there first, or the game have been erased during the work."""
    if record(connection, key.room_id, key.game):
        row = key._asdict() | {"review": review}
        connection.execute(upsert(connection, reviews).on_conflict_do_nothing(), row)
