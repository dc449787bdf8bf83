"""People, their browsers, and the secrets that bring them to another: transfer links and recovery keys."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from ohhell.rooms.people import FaceName, PersonId
from ohhell.table.kinds import kinds_where

from .engine import insert_if_new, upsert
from .schema import (
    browsers,
    club_people,
    house_rules,
    participants,
    people,
    practice,
    recovery_keys,
    transfers,
)

_OF_BROWSER = (
    select(people.c.id, people.c.name, people.c.face)
    .join(browsers, browsers.c.person_id == people.c.id)
    .where(browsers.c.token_hash == bindparam("browser"))
)


class Profile(NamedTuple):
    id: PersonId
    name: str | None
    face: FaceName | None = None


class Browser(NamedTuple):
    person: PersonId
    sealed_key: str | None


class Safeguards(NamedTuple):
    """What keeps a person from being lost with one browser."""

    browsers: int
    has_key: bool
    offer_key: bool

    @property
    def elsewhere(self) -> bool:
        return self.browsers > 1 or self.has_key


class Holdings(NamedTuple):
    """What a person has to lose."""

    games: int
    clubs: int
    saved_rules: int
    best_run: int = 0


class Listed(NamedTuple):
    person: PersonId
    name: str | None
    games: int
    last_played: float | None


def of_browser(connection: Connection, browser: str) -> Profile | None:
    row = connection.execute(_OF_BROWSER, {"browser": browser}).first()
    return Profile(*row) if row else None


def profile(connection: Connection, person: PersonId) -> Profile:
    row = connection.execute(select(people.c.id, people.c.name, people.c.face).filter_by(id=person)).first()
    return Profile(*row) if row else Profile(person, None)


def faces(connection: Connection, ids: Sequence[PersonId]) -> dict[PersonId, FaceName]:
    query = select(people.c.id, people.c.face).where(people.c.id.in_(ids), people.c.face.is_not(None))
    return {row.id: row.face for row in connection.execute(query)}


def at_browsers(connection: Connection, hashes: Sequence[str]) -> dict[str, PersonId]:
    query = select(browsers.c.token_hash, browsers.c.person_id).where(browsers.c.token_hash.in_(hashes))
    return {row.token_hash: row.person_id for row in connection.execute(query)}


def enrol(connection: Connection, browser: str, person: PersonId) -> Profile:
    """Make this browser a new person, unless another request has just done so."""
    insert_if_new(connection, browsers, {"token_hash": browser, "person_id": person})
    if found := of_browser(connection, browser):
        return found
    connection.execute(insert(people).values(id=person, key_offered=False))
    return Profile(person, None)


def sign_in(connection: Connection, browser: str, person: PersonId) -> None:
    adding = upsert(connection, browsers).values(token_hash=browser, person_id=person)
    switch = {"person_id": person, "sealed_key": None}
    connection.execute(adding.on_conflict_do_update(index_elements=["token_hash"], set_=switch))


def sign_out(connection: Connection, browser: str) -> None:
    connection.execute(delete(browsers).where(browsers.c.token_hash == browser))


def rename(connection: Connection, person: PersonId, name: str | None) -> None:
    connection.execute(update(people).where(people.c.id == person).values(name=name))


def set_face(connection: Connection, person: PersonId, face: FaceName | None) -> None:
    connection.execute(update(people).filter_by(id=person).values(face=face))


def remove(connection: Connection, person: PersonId) -> None:
    connection.execute(delete(people).filter_by(id=person))


def holdings(connection: Connection, person: PersonId) -> Holdings:
    counts = (
        select(func.count()).select_from(table).filter_by(person_id=person).scalar_subquery()
        for table in (participants, club_people, house_rules)
    )
    best_run = select(practice.c.best_run).filter_by(person_id=person).scalar_subquery()
    return Holdings._make(connection.execute(select(*counts, func.coalesce(best_run, 0))).one())


def safeguards(connection: Connection, person: PersonId) -> Safeguards:
    count = select(func.count()).select_from(browsers).filter_by(person_id=person).scalar_subquery()
    has_key = select(recovery_keys).filter_by(person_id=person).exists()
    part = participants.c
    at_table = part.kind.in_(kinds_where(lambda kind: kind.worth_keeping)) & (part.hands > 0)
    worth_keeping = part.is_over & (at_table | (part.kind == "pad"))
    has_played = select(participants).filter_by(person_id=person).where(worth_keeping).exists()
    query = select(count, has_key, ~people.c.key_offered & has_played).where(people.c.id == person)
    row = connection.execute(query).first()
    return Safeguards(row[0], bool(row[1]), bool(row[2])) if row else Safeguards(1, False, False)


def note_key_offered(connection: Connection, person: PersonId) -> None:
    connection.execute(update(people).where(people.c.id == person).values(key_offered=True))


def replace_key(connection: Connection, person: PersonId, key_hash: str) -> None:
    note_key_offered(connection, person)  # First, as it locks their row.
    connection.execute(delete(recovery_keys).filter_by(person_id=person))
    add_key(connection, person, key_hash)


def add_key(connection: Connection, person: PersonId, key_hash: str) -> None:
    connection.execute(insert(recovery_keys).values(key_hash=key_hash, person_id=person))


def count_keys(connection: Connection, person: PersonId) -> int:
    query = select(func.count()).select_from(recovery_keys).filter_by(person_id=person)
    return connection.execute(query).scalar_one()


def browser_with_key(connection: Connection, browser: str) -> Browser | None:
    query = select(browsers.c.person_id, browsers.c.sealed_key).filter_by(token_hash=browser)
    row = connection.execute(query).first()
    return Browser(*row) if row else None


def set_sealed_key(connection: Connection, browser: str, sealed_key: str) -> None:
    connection.execute(update(browsers).filter_by(token_hash=browser).values(sealed_key=sealed_key))


def key_holder(connection: Connection, key_hash: str) -> PersonId | None:
    person: PersonId | None = connection.scalar(
        select(recovery_keys.c.person_id).filter_by(key_hash=key_hash)
    )
    return person


def add_transfer(
    connection: Connection, token_hash: str, person: PersonId, now: float, expires_at: float
) -> None:
    connection.execute(delete(transfers).where(transfers.c.expires_at <= now))
    connection.execute(
        insert(transfers).values(token_hash=token_hash, person_id=person, expires_at=expires_at)
    )


def transfer_sender(connection: Connection, token_hash: str, now: float) -> Profile | None:
    live = (transfers.c.token_hash == token_hash) & (transfers.c.expires_at > now)
    query = (
        select(people.c.id, people.c.name).join(transfers, transfers.c.person_id == people.c.id).where(live)
    )
    row = connection.execute(query).first()
    return Profile(*row) if row else None


def spend_transfer(connection: Connection, token_hash: str) -> bool:
    return bool(connection.execute(delete(transfers).filter_by(token_hash=token_hash)).rowcount)


def everyone(connection: Connection) -> list[Listed]:
    """Those who have a name or a game, the latest to play first."""
    games, last_played = func.count(participants.c.game), func.max(participants.c.played_at)
    query = (
        select(people.c.id, people.c.name, games, last_played)
        .outerjoin(participants, participants.c.person_id == people.c.id)
        .where(people.c.merged_into.is_(None))
        .group_by(people.c.id)
        .having(people.c.name.is_not(None) | (games > 0))
        .order_by(last_played.desc().nulls_last())
    )
    return [Listed(*row) for row in connection.execute(query)]
