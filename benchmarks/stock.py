"""Filling a database before a benchmark, much faster than by playing through the API."""

import time
from dataclasses import replace
from datetime import UTC
from random import Random
from typing import NamedTuple

from sqlalchemy import Engine, insert, select, update

from ohhell.rooms.codes import new_key
from ohhell.rooms.events import HandEnded
from ohhell.rooms.people import Person
from ohhell.rooms.results import FinishedHand
from ohhell.rooms.room import Context
from ohhell.rooms.step import Step
from ohhell.service.club_rooms import ClubRooms
from ohhell.service.outcomes import Outcomes
from ohhell.service.tokens import hashed, new_token
from ohhell.storage import games, people, rooms, schema
from ohhell.table.guests import Join
from ohhell.table.opening import NewTable, open_table
from ohhell.table.table import Table

COPIED = (
    schema.rooms,
    schema.room_people,
    schema.games,
    schema.participants,
    schema.deals,
    schema.hands_played,
)


class Played(NamedTuple):
    table: Table
    hands: list[FinishedHand]


class Stocked(NamedTuple):
    id: str
    tokens: list[str]


def played(wanted: NewTable, moves: int, rng: Random) -> Played:
    """A table after this many random moves. Among friends every seat is a person's."""
    context = Context("0", time.time(), rng, 0)
    table = open_table(wanted, Person("0", "Player 0"), context)
    if wanted.friends:
        for number in range(1, wanted.seats):
            table = Join(name=f"Player {number}").apply(table, context._replace(by=str(number)))
        # With a clock the next hand is dealt unasked, so that only moves are measured.
        table = table.new_game(context).with_clock(seconds=600)
    hands = []
    for _ in range(moves):
        assert table.game
        before, table = (
            table,
            table.moved(table.play.waiting_for[0], rng.choice(table.game.deal.legal), context.now),
        )
        if ended := [event.hand for event in table.events(before) if isinstance(event, HandEnded)]:
            hands += ended
            table = table if table.phase == "over" else table.next_hand(context)
    return Played(table, hands)


def stock(engine: Engine, originals: list[Played], rng: Random) -> list[Stocked]:
    """Store a copy of each table, with its own id and its own people."""
    stocked = []
    with engine.begin() as connection:
        for original, hands in originals:
            table = replace(original, id=new_key(rng), invite=original.invite and new_key(rng), version=1)
            tokens = {person: new_token() for person in table.members}
            ids = {
                old: people.enrol(connection, hashed(token), new_key(rng)).id for old, token in tokens.items()
            }
            for old, new in ids.items():
                table = table.merging(old, new)
            step = Step(table, tuple(table.events(None)), None)
            Outcomes(ClubRooms(UTC)).store(connection, step, rooms.row_for(step, time.time()))
            connection.execute(
                insert(schema.room_people), [{"person_id": new, "room_id": table.id} for new in ids.values()]
            )
            for hand in hands:
                players = tuple(player._replace(person=ids[player.person]) for player in hand.players)
                games.add_hand(connection, table.id, 1, replace(hand, players=players))
            stocked.append(Stocked(table.id, list(tokens.values())))
    return stocked


def stock_history(engine: Engine, count: int, rng: Random, friends: bool = True) -> Stocked:
    """Store many finished thirteen-hand games of the same people, as copies of one, an hour apart."""
    (original,) = stock(engine, [played(NewTable(friends=friends), 4 * (55 + 13), rng)], rng)
    room_ids = [new_key(rng) for _ in range(count - 1)]
    with engine.begin() as connection:
        for table in COPIED:
            key = "id" if table is schema.rooms else "room_id"
            for row in connection.execute(select(table).where(table.c[key] == original.id)).mappings().all():
                connection.execute(insert(table), [_copy(dict(row), original.id, new) for new in room_ids])
        part = schema.participants.c
        for hours, room_id in enumerate(room_ids, 1):
            copy = update(schema.participants).filter_by(room_id=room_id)
            connection.execute(copy.values(played_at=part.played_at - 3600 * hours))
    return original


def _copy(row: dict[str, object], old_id: str, new_id: str) -> dict[str, object]:
    copy = {
        name: value.replace(old_id, new_id) if isinstance(value, str) else value
        for name, value in row.items()
    }
    return copy | ({"invite": new_id} if row.get("invite") else {})
