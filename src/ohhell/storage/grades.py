"""The coach's findings on the hands that people played. No query reads more as a person's games grow."""

from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, exists, select, update

from ohhell.rooms.people import PersonId
from ohhell.rooms.results import GameRecord
from ohhell.rules import Deal
from ohhell.table.kinds import kinds_where

from .games import RECORD, has_deal, of_game
from .schema import deals, games, hands_played, participants

COUNTED_KINDS = kinds_where(lambda kind: kind.whole_game)
_hand = hands_played.c
# The coach could never get through a damaged deal, which has no line.
CAN_BE_GRADED = _hand.evidence.is_not(None) | exists().where(
    *(deals.c[key] == _hand[key] for key in ("room_id", "game", "number")), deals.c.line.is_not(None)
)


class HandKey(NamedTuple):
    """One person's part in one hand."""

    person_id: PersonId
    room_id: str
    game: int
    number: int


class PlayedHand(NamedTuple):
    key: HandKey
    bid: int
    taken: int
    helped: bool
    grade: str | None
    """None until the coach has been through it."""
    faults: str | None = None
    evidence: str | None = None


class PlayedGame(NamedTuple):
    room_id: str
    game: int
    record: GameRecord
    played_at: float
    finished: bool
    won: bool
    hands: list[PlayedHand]
    """Those played without help, the last first."""


def of_own_game(connection: Connection, person: PersonId, room_id: str, game: int) -> list[PlayedHand]:
    query = select(hands_played).filter_by(person_id=person, room_id=room_id, game=game, minded=False)
    return _hands(connection, query.where(CAN_BE_GRADED).order_by(_hand.number, _hand.seat))


def ungraded(connection: Connection, room_id: str, game: int, number: int) -> list[HandKey]:
    hand = select(_hand.person_id).where(of_game(hands_played, room_id, game), _hand.number == number)
    people = connection.scalars(hand.where(_hand.evidence.is_(None), ~_hand.minded))
    return [HandKey(person, room_id, game, number) for person in people]


def save(
    connection: Connection, key: HandKey, deal: Deal, grade: str, faults: str, unsolved: bool, evidence: str
) -> None:
    """The hand may have gone during the work. A grade that it has already stands, with what was solved."""
    if not has_deal(connection, key.room_id, key.game, key.number, deal):
        return
    played_at = select(games.c.played_at).where(of_game(games, key.room_id, key.game)).scalar_subquery()
    hand = update(hands_played).where(*_of_hand(key))
    found = {"grade": grade, "faults": faults, "unsolved_since": played_at if unsolved else None}
    connection.execute(hand.where(_hand.grade.is_(None)).values(found))
    connection.execute(hand.where(_hand.evidence.is_(None)).values(evidence=evidence))


def latest_games(connection: Connection, person: PersonId, most: int) -> list[PlayedGame]:
    part = participants.c
    counted = part.person_id == person, part.kind.in_(COUNTED_KINDS), ~part.removed, part.hands > 0
    chosen = select(participants).where(*counted).order_by(part.played_at.desc()).limit(most).subquery()
    newest_first = chosen.c.played_at.desc(), chosen.c.room_id, chosen.c.game.desc()
    game_key = chosen.c.room_id, chosen.c.game

    own = (_hand.person_id == person) & (_hand.room_id == chosen.c.room_id) & (_hand.game == chosen.c.game)
    unaided = select(*game_key, _hand.number, _hand.bid, _hand.taken, _hand.grade).where(
        own, ~_hand.minded, ~_hand.helped, CAN_BE_GRADED
    )
    rows = connection.execute(unaided.order_by(*game_key, _hand.number.desc()))
    hands = {
        key: [PlayedHand(HandKey(person, *row[:3]), row.bid, row.taken, False, row.grade) for row in its_rows]
        for key, its_rows in groupby(rows, key=lambda row: row[:2])
    }

    recorded = (games.c.room_id == chosen.c.room_id) & (games.c.game == chosen.c.game)
    results = select(*game_key, games.c.record, chosen.c.played_at, chosen.c.finished, chosen.c.won)
    found = connection.execute(results.where(recorded).order_by(*newest_first))
    return [
        PlayedGame(
            room_id, game, RECORD.validate_json(record), at, finished, won, hands.get((room_id, game), [])
        )
        for room_id, game, record, at, finished, won in found
    ]


def unsolved(connection: Connection, person: PersonId, most: int) -> list[PlayedHand]:
    """Hands with a mistake that is still to be got right, the newest first."""
    query = select(hands_played).where(_hand.person_id == person, _hand.unsolved_since.is_not(None))
    return _hands(connection, query.order_by(_hand.unsolved_since.desc()).limit(most))


def unsolved_faults(connection: Connection, key: HandKey) -> str | None:
    query = select(_hand.faults).where(*_of_hand(key), _hand.unsolved_since.is_not(None))
    faults: str | None = connection.scalar(query)
    return faults


def save_solved(connection: Connection, key: HandKey, faults: str, all_solved: bool) -> None:
    since = None if all_solved else _hand.unsolved_since
    connection.execute(update(hands_played).where(*_of_hand(key)).values(faults=faults, unsolved_since=since))


def _of_hand(key: HandKey) -> list[ColumnElement[bool]]:
    return [_hand[name] == value for name, value in key._asdict().items()]


def _hands(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[PlayedHand]:
    return [
        PlayedHand(
            HandKey(row.person_id, row.room_id, row.game, row.number),
            row.bid,
            row.taken,
            row.helped,
            row.grade,
            row.faults,
            row.evidence,
        )
        for row in connection.execute(query)
    ]
