"""The coach's analyses of finished deals, as JSON that only the coach reads."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from ohhell.rules import Deal

from .engine import insert_if_new
from .games import has_deal
from .schema import reviews


class ReviewKey(NamedTuple):
    room_id: str
    game: int
    number: int
    seat: int
    """In the deal, which in a play-off is not the table's."""
    deal: Deal
    """A hand that is taken back keeps its number."""

    @property
    def columns(self) -> dict[str, object]:
        return {"room_id": self.room_id, "game": self.game, "number": self.number, "seat": self.seat}


def load(connection: Connection, key: ReviewKey) -> str | None:
    stored: str | None = connection.scalar(select(reviews.c.review).filter_by(**key.columns))
    return stored


def save(connection: Connection, key: ReviewKey, review: str) -> None:
    """Another node may have got there first, or the hand have gone during the work."""
    if has_deal(connection, key.room_id, key.game, key.number, key.deal):
        insert_if_new(connection, reviews, key.columns | {"review": review})
