"""Games' records, their finished hands, and who played them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import (
    ColumnElement,
    Connection,
    Insert,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from ohhell.rooms.people import PersonId
from ohhell.rooms.results import Choice, FinishedHand, GameRecord, Participant, StoredGame
from ohhell.rooms.sheet import Line
from ohhell.rules import LEVELS, BadNotation, Deal, Level
from ohhell.table.kinds import offers

from .schema import deals, games, hands_played, participants, reviews

RECORD = TypeAdapter(GameRecord)
LINE = TypeAdapter(Line)
CHOICES = TypeAdapter(tuple[Choice, ...])

DATED_WITHIN = 60

# Built once: these run for every move or every hand.
_OTHER = participants.alias()
_LATEST = select(func.max(_OTHER.c.played_at)).where(_OTHER.c.person_id == bindparam("by")).scalar_subquery()
_NOTE_PLAY = update(participants).where(
    participants.c.person_id == bindparam("by"),
    participants.c.room_id == bindparam("room"),
    participants.c.game == bindparam("number"),
    participants.c.removed
    | (participants.c.played_at < bindparam("stale"))
    | (participants.c.played_at < _LATEST),
)
_DROP_OTHERS = delete(participants).where(
    participants.c.room_id == bindparam("room"),
    participants.c.game == bindparam("number"),
    participants.c.person_id.not_in(bindparam("kept", expanding=True)),
)


class Sheet(NamedTuple):
    """A game as one person reads it."""

    record: GameRecord
    played_at: float
    lines: tuple[Line, ...]
    took_part: bool
    seat: int | None
    played_most: bool
    own_hands: list[int]


class OwnHand(NamedTuple):
    """A finished hand that someone played."""

    record: GameRecord
    deal: Deal
    seats: tuple[int, ...]
    """The table's seat for each seat of the deal."""
    seat: int
    """Theirs, at the table."""
    playoff: bool
    by_computer: tuple[Choice, ...]


def of_game(table: Table, room_id: str, game: int) -> ColumnElement[bool]:
    return (table.c.room_id == room_id) & (table.c.game == game)


def save_record(
    connection: Connection, room_id: str, game: int, record: GameRecord, now: float, dated: bool
) -> None:
    """A new game is dated now, and an older one only if it has been played."""
    row = {"room_id": room_id, "game": game} | game_row(record, now)
    following = ("record", "played_at") if dated else ("record",)
    connection.execute(_saving(connection.dialect.name, games, following), row)


def game_row(record: GameRecord, played_at: float) -> dict[str, Any]:
    return {"record": RECORD.dump_json(record).decode(), "played_at": played_at}


def correct_record(connection: Connection, room_id: str, game: int, record: GameRecord) -> None:
    stored = RECORD.dump_json(record).decode()
    correcting = update(games).where(of_game(games, room_id, game))
    connection.execute(correcting.values(record=stored, version=games.c.version + 1))


def save_participants(
    connection: Connection,
    room_id: str,
    game: int,
    record: GameRecord,
    parts: Sequence[Participant],
    now: float,
) -> None:
    connection.execute(
        _DROP_OTHERS, {"room": room_id, "number": game, "kept": [part.person for part in parts]}
    )
    rows = [{"room_id": room_id, "game": game} | participant_row(record, part, now) for part in parts]
    following = ("is_over", "seated", "seat", "named", "hands", "bids_made", "finished", "played_most", "won")
    if rows:
        connection.execute(_saving(connection.dialect.name, participants, following), rows)


def participant_row(record: GameRecord, part: Participant, played_at: float) -> dict[str, Any]:
    is_over = record.status == "over"
    return {
        "person_id": part.person,
        "kind": record.kind,
        "is_over": is_over,
        "seated": part.seated,
        "seat": part.seat,
        "named": " ".join(map(str, part.named)),
        "hands": part.hands,
        "bids_made": part.bids_made,
        "finished": is_over and not record.ended_early and part.hands > 0,
        "played_most": part.played_most,
        "won": part.won,
        "level": _level(record),
        "played_at": played_at,
        "removed": False,
    }


def _level(record: GameRecord) -> Level | None:
    """Among friends, a win says little about the computers who made up the table."""
    levels = [] if offers(record.kind).among_friends else [each.level for each in record.standings]
    return min(filter(None, levels), key=LEVELS.index, default=None)


@cache
def _saving(dialect: str, table: Table, columns: tuple[str, ...]) -> Insert:
    """An insert that, if the row is there already, changes only these columns, and raises any version."""
    saving = (sqlite.insert if dialect == "sqlite" else postgresql.insert)(table)
    changes: dict[str, Any] = {name: saving.excluded[name] for name in columns}
    if "version" in table.c:
        changes["version"] = table.c.version + 1
    return saving.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def note_play(connection: Connection, person: PersonId, room_id: str, game: int, now: float) -> None:
    """Put a game at the top of someone's list, even if they had taken it off. Mostly it is there already."""
    theirs = {"by": person, "room": room_id, "number": game, "stale": now - DATED_WITHIN}
    connection.execute(_NOTE_PLAY, theirs | {"played_at": now, "removed": False})


def add_hand(connection: Connection, room_id: str, game: int, hand: FinishedHand) -> None:
    key = {"room_id": room_id, "game": game}
    connection.execute(insert(deals), key | deal_row(hand))
    if players := player_rows(hand):
        connection.execute(insert(hands_played), [key | player for player in players])


def deal_row(hand: FinishedHand | Line) -> dict[str, Any]:
    """A line alone is a hand of an imported game that its owner did not play. It came without its cards."""
    line = hand if isinstance(hand, Line) else hand.line
    row = {"number": line.number, "playoff": line.playoff, "line": LINE.dump_json(line).decode()}
    if isinstance(hand, Line):
        return row | {"notation": "", "seats": "", "by_computer": "[]"}
    return row | {
        "notation": str(hand.deal),
        "seats": " ".join(map(str, hand.seats)),
        "by_computer": CHOICES.dump_json(hand.by_computer).decode(),
    }


def player_rows(hand: FinishedHand) -> list[dict[str, Any]]:
    return [
        {
            "number": hand.line.number,
            "seat": player.seat,
            "person_id": player.person,
            "bid": hand.deal.bids[hand.seats.index(player.seat)],
            "taken": hand.deal.taken[hand.seats.index(player.seat)],
            "minded": player.minded,
            "helped": hand.helped,
        }
        for player in hand.players
    ]


def erase_hand(connection: Connection, room_id: str, game: int, number: int) -> None:
    for table in hands_played, reviews, deals:
        connection.execute(delete(table).filter_by(room_id=room_id, game=game, number=number))


def has_deal(connection: Connection, room_id: str, game: int, number: int, deal: Deal) -> bool:
    """False once the hand has been erased, or taken back and played differently."""
    stored = connection.scalar(select(deals.c.notation).filter_by(room_id=room_id, game=game, number=number))
    return stored is not None and Deal.parse(stored) == deal


def record(connection: Connection, room_id: str, game: int) -> GameRecord | None:
    stored = connection.scalar(select(games.c.record).where(of_game(games, room_id, game)))
    return RECORD.validate_json(stored) if stored else None


def stored(connection: Connection, room_id: str, game: int) -> StoredGame | None:
    row = connection.execute(select(games).where(of_game(games, room_id, game))).first()
    return StoredGame(RECORD.validate_json(row.record), row.played_at) if row else None


def sheet(connection: Connection, person: PersonId, room_id: str, game: int) -> Sheet | None:
    if (kept := stored(connection, room_id, game)) is None:
        return None
    found, played_at = kept
    lines = select(deals.c.line).where(of_game(deals, room_id, game)).order_by(deals.c.number)
    part = select(participants).filter_by(person_id=person, room_id=room_id, game=game)
    own = select(hands_played.c.number).filter_by(person_id=person, room_id=room_id, game=game)
    took_part = connection.execute(part).first()
    return Sheet(
        found,
        played_at,
        lines=(*found.lines, *(LINE.validate_json(line) for line in connection.scalars(lines).all() if line)),
        took_part=took_part is not None,
        seat=took_part.seat if took_part else None,
        played_most=bool(took_part and took_part.played_most),
        own_hands=sorted(set(connection.scalars(own).all())),
    )


def deals_played(
    connection: Connection, person: PersonId, room_id: str, game: int, most: int
) -> list[tuple[Deal, int]]:
    """The last few that someone played in a game, in order, each with their place in it."""
    key = {"room_id": room_id, "game": game}
    theirs = select(hands_played).filter_by(person_id=person, minded=False, **key).subquery()
    query = (
        select(deals.c.notation, deals.c.seats, theirs.c.seat)
        .join(theirs, of_game(deals, room_id, game) & (deals.c.number == theirs.c.number))
        .order_by(deals.c.number.desc())
    )
    found = []
    for row in connection.execute(query.limit(most)):
        with suppress(BadNotation):  # A damaged deal must not stop its game.
            found.append((Deal.parse(row.notation), row.seats.split().index(str(row.seat))))
    return found[::-1]


def own_hand(
    connection: Connection, person: PersonId, room_id: str, game: int, number: int
) -> OwnHand | None:
    key = {"room_id": room_id, "game": game, "number": number}
    seat = connection.scalar(select(hands_played.c.seat).filter_by(person_id=person, **key))
    if seat is None or (found := record(connection, room_id, game)) is None:
        return None
    row = connection.execute(select(deals).filter_by(**key)).one()
    seats = tuple(map(int, row.seats.split()))
    return OwnHand(
        found, Deal.parse(row.notation), seats, seat, row.playoff, CHOICES.validate_json(row.by_computer)
    )


def erase(connection: Connection, keys: Sequence[tuple[str, int]]) -> None:
    named = [{"room": room_id, "number": game} for room_id, game in keys]
    for table in participants, hands_played, reviews, deals, games:
        theirs = (table.c.room_id == bindparam("room")) & (table.c.game == bindparam("number"))
        connection.execute(delete(table).where(theirs), named)
