"""What a person's skill is worked out from, and the levels that they have beaten."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, func, select

from ohhell.documents.document import GameId
from ohhell.rooms.people import PersonId
from ohhell.rules import Level
from ohhell.table.kinds import kinds_where

from .grades import CAN_BE_GRADED, HandKey
from .schema import daily_entries, games, hands_played, participants

WHOLE_GAMES = kinds_where(lambda kind: kind.whole_game)
_part, _hand = participants.c, hands_played.c


class CountedGame(NamedTuple):
    id: GameId
    played_at: float
    is_over: bool
    hands: dict[HandKey, str | None]
    """The evidence of those played without help, the last first. None until the coach has been through it."""


def latest_games(connection: Connection, person: PersonId, most_hands: int) -> list[CountedGame]:
    """The newest first, as far back as their hands reach."""
    origin = func.coalesce(games.c.origin, _part.room_id)
    query = (
        select(
            origin, _part.game, _part.played_at, _part.is_over, _part.room_id, _hand.number, _hand.evidence
        )
        .join_from(participants, games, _same_game(games))
        .join(hands_played, _same_game(hands_played) & (_hand.person_id == person))
        .where(_counted(person), _part.played_at >= _reach(connection, person, most_hands))
        .where(~_hand.minded, ~_hand.helped, CAN_BE_GRADED)
        .order_by(_part.played_at.desc(), _part.room_id, _part.game.desc(), _hand.number.desc())
    )
    by_game = groupby(connection.execute(query.limit(most_hands)), key=lambda row: row[:4])
    return [
        CountedGame(
            GameId(table, game),
            played_at,
            is_over,
            {HandKey(person, row.room_id, game, row.number): row.evidence for row in rows},
        )
        for (table, game, played_at, is_over), rows in by_game
    ]


def levels_beaten(connection: Connection, person: PersonId) -> set[Level]:
    won = select(_part.level).where(_counted(person), _part.won, _part.kind.in_(WHOLE_GAMES))
    return set(filter(None, connection.scalars(won.distinct())))


def _reach(connection: Connection, person: PersonId, hands: int) -> float:
    """How far back the person's games make up so many hands."""
    played = select(_part.played_at, _part.hands).where(_counted(person), _part.hands > 0)
    for game in connection.execute(played.order_by(_part.played_at.desc()).limit(hands)).all():
        if (hands := hands - game.hands) <= 0:
            return float(game.played_at)
    return 0


def _same_game(table: Table) -> ColumnElement[bool]:
    return (table.c.room_id == _part.room_id) & (table.c.game == _part.game)


def _counted(person: PersonId) -> ColumnElement[bool]:
    """Any other table has cards that they had seen or were being taught, as a second try at a Daily does."""
    dailies = select(daily_entries.c.room_id).filter_by(person_id=person)
    unseen = _part.kind.in_(WHOLE_GAMES) | _part.room_id.in_(dailies)
    return (_part.person_id == person) & unseen & ~_part.removed
