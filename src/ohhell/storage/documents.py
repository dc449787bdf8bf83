"""A person's finished games on their way out, and the copies that they have brought in.

A copy has a table id of its own and one participant, so it is no part of anyone else's games.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, exists, func, insert, select

from ohhell.daily.calendar import PlayedElsewhere
from ohhell.documents.document import GameId
from ohhell.documents.writing import KeptGame, OwnPlay
from ohhell.rooms.people import PersonId
from ohhell.rooms.results import GameKind
from ohhell.rooms.sheet import Line
from ohhell.rules import Card

from .games import CHOICES, LINE, RECORD, erase, of_game
from .my_games import LISTED_KINDS
from .schema import daily_entries, deals, former_people, games, hands_played, participants, people

_part, _game = participants.c, games.c
_THEIR_GAMES = participants.join(games, (_game.room_id == _part.room_id) & (_game.game == _part.game))
_ORIGIN = func.coalesce(_game.origin, _game.room_id)


class Held(NamedTuple):
    """A game that someone has already, finished or not."""

    room_id: str
    version: int
    is_copy: bool
    kind: GameKind
    seat: int | None
    removed: bool


class Copy(NamedTuple):
    """The rows of a game that has been replayed, but for their key."""

    id: GameId
    version: int
    game: dict[str, Any]
    participant: dict[str, Any]
    deals: list[dict[str, Any]]
    hands_played: list[dict[str, Any]]
    daily: PlayedElsewhere | None


def finished(connection: Connection, person: PersonId, only: GameId | None) -> list[tuple[str, int]]:
    """The games on their list, and the Daily results that stand, the oldest first."""
    stands = exists().where(daily_entries.c.person_id == person, daily_entries.c.room_id == _part.room_id)
    query = select(_part.room_id, _part.game).where(
        _part.person_id == person, _part.is_over, (_part.kind.in_(LISTED_KINDS) & ~_part.removed) | stands
    )
    if only:
        query = query.where(of_game(participants, *only))
    rows = connection.execute(query.order_by(_part.played_at, _part.room_id, _part.game))
    return [(row.room_id, row.game) for row in rows]


def kept(connection: Connection, person: PersonId, keys: Sequence[tuple[str, int]]) -> list[KeptGame]:
    """Without any that has gone or been reopened meanwhile, or has lost a hand to damage."""
    found = (_kept(connection, person, *key) for key in keys)
    return [game for game in found if game]


def opening_with(
    connection: Connection, person: PersonId, dealt: Sequence[Sequence[Card]]
) -> list[tuple[str, int]]:
    """Their games whose first hand had these cards, the oldest first."""
    hands = " / ".join(map(" ".join, dealt))
    first = (deals.c.room_id == _part.room_id) & (deals.c.game == _part.game) & (deals.c.number == 1)
    query = select(_part.room_id, _part.game).join(deals, first).order_by(_part.played_at)
    rows = connection.execute(query.where(_part.person_id == person, deals.c.notation.startswith(hands)))
    return [(row.room_id, row.game) for row in rows]


def held(connection: Connection, person: PersonId) -> dict[GameId, Held]:
    return _held(connection, _holdings(person))


def held_as(connection: Connection, person: PersonId, game: GameId) -> Held | None:
    for column in _game.room_id, _game.origin:  # Apart, so that each has its index.
        query = _holdings(person).where(column == game.table, _game.game == game.game)
        if found := _held(connection, query):
            return next(iter(found.values()))
    return None


def id_of(connection: Connection, room_id: str, game: int) -> GameId:
    return GameId(connection.scalar(select(_ORIGIN).where(of_game(games, room_id, game))) or room_id, game)


def lock_if_current(connection: Connection, person: PersonId) -> bool:
    """False once they are being merged or forgotten, when nothing more may be stored as theirs."""
    found = connection.scalar(select(people.c.id).filter_by(id=person).with_for_update())
    return bool(found) and not connection.scalar(select(former_people.c.id).filter_by(id=person))


def add(connection: Connection, room_id: str, copy: Copy, removed: bool) -> None:
    key = {"room_id": room_id, "game": copy.id.game}
    connection.execute(insert(games), key | copy.game | {"origin": copy.id.table, "version": copy.version})
    connection.execute(insert(participants), key | copy.participant | {"removed": removed})
    for table, rows in (deals, copy.deals), (hands_played, copy.hands_played):
        if rows:
            connection.execute(insert(table), [key | row for row in rows])


def drop_doubles(connection: Connection, person: PersonId) -> None:
    """Once two people are one. A game that was played here stands, or else its latest copy."""
    by_origin = defaultdict(list)
    for row in connection.execute(_holdings(person).where(_part.kind != "daily")):
        by_origin[row.origin, row.game].append(row)
    doubles = [
        (row.room_id, row.game)
        for rows in by_origin.values()
        for row in sorted(rows, key=lambda row: (row.is_copy, -row.version))[1:]
    ]
    if doubles:
        erase(connection, doubles)


def _holdings(person: PersonId) -> Select[*tuple[Any, ...]]:
    is_copy: ColumnElement[bool] = _game.origin.is_not(None)
    columns = _game.room_id, _game.version, is_copy.label("is_copy"), _part.kind, _part.seat, _part.removed
    query = select(_ORIGIN.label("origin"), _game.game, *columns).select_from(_THEIR_GAMES)
    return query.where(_part.person_id == person)


def _held(connection: Connection, query: Select[*tuple[Any, ...]]) -> dict[GameId, Held]:
    return {GameId(row.origin, row.game): Held(*row[2:]) for row in connection.execute(query)}


def _kept(connection: Connection, person: PersonId, room_id: str, game: int) -> KeptGame | None:
    columns = _ORIGIN.label("origin"), _game.version, _game.record, _part.played_at, _part.seat
    query = select(*columns).select_from(_THEIR_GAMES).where(_part.person_id == person, _part.is_over)
    if (row := connection.execute(query.where(of_game(games, room_id, game))).first()) is None:
        return None
    record = RECORD.validate_json(row.record)
    theirs = select(hands_played).filter_by(person_id=person, room_id=room_id, game=game)
    own = {hand.number: hand for hand in connection.execute(theirs.order_by(hands_played.c.seat.desc()))}
    dealt = connection.execute(
        select(deals).where(of_game(deals, room_id, game)).order_by(deals.c.number)
    ).all()
    if any(deal.line is None or deal.number != number for number, deal in enumerate(dealt, 1)):
        return None
    hands = [*record.lines, *(_hand(deal, own.get(deal.number)) for deal in dealt)]
    if len(hands) < record.hand_number - record.ended_early:
        return None
    attempt = select(daily_entries.c.began_at).filter_by(person_id=person, day=record.day)
    began_at = connection.scalar(attempt) if record.day else None
    return KeptGame(GameId(row.origin, game), row.version, record, row.played_at, row.seat, hands, began_at)


def _hand(deal: Row[*tuple[Any, ...]], own: Row[*tuple[Any, ...]] | None) -> OwnPlay | Line:
    """The cards are shown only to those who played the hand."""
    if own is None:
        return LINE.validate_json(deal.line)
    tricks = tuple(
        choice.trick for choice in CHOICES.validate_json(deal.by_computer) if choice.seat == own.seat
    )
    return OwnPlay(deal.notation, own.seat, own.helped, own.minded, tricks)
