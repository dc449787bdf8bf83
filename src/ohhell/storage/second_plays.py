"""Cards that one person played twice, on nodes that did not know of each other."""

from collections.abc import Sequence

from sqlalchemy import Connection, select, update

from ohhell.rooms.people import PersonId
from ohhell.table.kinds import kinds_where

from .grades import HandKey
from .schema import deals, hands_played, participants

SHUFFLED = kinds_where(lambda kind: kind.whole_game and kind.shuffles)
GIVEN_CARDS = kinds_where(lambda kind: kind.whole_game and not kind.shuffles)
_part, _hand = participants.c, hands_played.c


def unmarked(connection: Connection, person: PersonId) -> list[HandKey]:
    """Their hands in matches whose cards they had played before. The game that shuffled them came first."""
    theirs = _part.person_id == person
    if not connection.scalar(select(_part.room_id).where(theirs, _part.kind.in_(GIVEN_CARDS)).limit(1)):
        return []
    query = (
        select(_hand.room_id, _hand.game, _hand.number, _hand.helped, _part.kind, deals.c.notation)
        .where(theirs, _part.kind.in_(SHUFFLED + GIVEN_CARDS))
        .where(*(_hand[key] == _part[key] for key in ("person_id", "room_id", "game")))
        .where(*(_hand[key] == deals.c[key] for key in ("room_id", "game", "number")))
        .order_by(_part.kind.in_(GIVEN_CARDS), _part.played_at, _part.room_id)
    )
    first_played: dict[tuple[int, str], str] = {}
    found = []
    for room_id, game, number, helped, kind, notation in connection.execute(query):
        cards = notation.partition(" | bids ")[0]
        if (
            first_played.setdefault((number, cards), room_id) != room_id
            and kind in GIVEN_CARDS
            and not helped
        ):
            found.append(HandKey(person, room_id, game, number))
    return found


def mark(connection: Connection, hands: Sequence[HandKey]) -> None:
    """As helped, so that they keep their scores and say nothing of their player's skill."""
    for key in hands:
        connection.execute(update(hands_played).filter_by(**key._asdict()).values(helped=True))
