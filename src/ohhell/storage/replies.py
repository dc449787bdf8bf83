"""The computers' first reply in each position of cards that many people play."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from ohhell.rules import Move

from .engine import upsert
from .schema import replies


def reply(connection: Connection, contest: str, hand: int, position: str) -> Move | None:
    query = select(replies.c.move).filter_by(contest=contest, hand=hand, position=position)
    move: str | None = connection.scalar(query)
    return int(move) if move and move.isdecimal() else move


def add(connection: Connection, contest: str, hand: int, moves: Mapping[str, Move]) -> None:
    """By position. A reply that is there already stands."""
    rows = [
        {"contest": contest, "hand": hand, "position": position, "move": str(move)}
        for position, move in moves.items()
    ]
    if rows:
        connection.execute(upsert(connection, replies).on_conflict_do_nothing(), rows)


def keep_first(connection: Connection, contest: str, hand: int, position: str, move: Move) -> Move:
    """Returns the one that stands, which is another node's if that came first."""
    add(connection, contest, hand, {position: move})
    kept = reply(connection, contest, hand, position)
    return move if kept is None else kept
