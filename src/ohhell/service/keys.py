"""Showing a person their key again. Each browser that has had it keeps a copy that only its cookie opens."""

from typing import NamedTuple

from sqlalchemy import Connection

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import player_changed
from ohhell.storage import people

from .tokens import hashed, new_recovery_key, read_recovery_key, sealed, spaced, unsealed


class Shown(NamedTuple):
    key: str
    others: bool
    """Whether the person has keys besides this one."""


def keep(connection: Connection, cookie: str, key: str) -> None:
    people.set_sealed_key(connection, hashed(cookie), sealed(read_recovery_key(key), cookie))


def show(connection: Connection, cookie: str, person: PersonId) -> Shown:
    """A browser with no working key to show gets another, so a key that was written down goes on working."""
    people.note_key_offered(connection, person)  # It locks their row, so two tabs get one key.
    browser = people.browser_with_key(connection, hashed(cookie))
    if browser is None or browser.person != person:
        raise player_changed()
    key = browser.sealed_key and unsealed(browser.sealed_key, cookie)
    if not key or people.key_holder(connection, hashed(key)) != person:
        key = read_recovery_key(new_recovery_key())
        people.add_key(connection, person, hashed(key))
        keep(connection, cookie, key)
    return Shown(spaced(key), others=people.count_keys(connection, person) > 1)
