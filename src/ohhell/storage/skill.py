"""What a person's skill is worked out from, and the levels that they have beaten."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from ohhell.documents.document import GameId
from ohhell.rooms.people import PersonId
from ohhell.rules import Level
from ohhell.table.kinds import kinds_where

from .grades import HandKey
from .schema import games, hands_played, participants

# The other kinds deal cards that the player has seen or is being taught.
COUNTED_KINDS = kinds_where(lambda kind: kind.worth_keeping)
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
    newest_first = _part.played_at.desc(), _part.room_id, _part.game.desc()
    played = select(participants).where(_counted(person), _part.hands > 0).order_by(*newest_first)
    part = played.limit(most_hands).subquery().c
    origin = func.coalesce(games.c.origin, part.room_id)
    query = (
        select(origin, part.game, part.played_at, part.is_over, part.room_id, _hand.number, _hand.evidence)
        .where(games.c.room_id == part.room_id, games.c.game == part.game)
        .where(_hand.person_id == person, _hand.room_id == part.room_id, _hand.game == part.game)
        .where(~_hand.minded, ~_hand.helped)
        .order_by(part.played_at.desc(), part.room_id, part.game.desc(), _hand.number.desc())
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


def _counted(person: PersonId) -> ColumnElement[bool]:
    return (_part.person_id == person) & _part.kind.in_(COUNTED_KINDS) & ~_part.removed
