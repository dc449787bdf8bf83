"""A recovery key or a transfer link says who is at a browser. It never makes two people one unasked."""

from sqlalchemy import Connection

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused, player_changed
from ohhell.rules.message import Message, say
from ohhell.storage import people
from ohhell.storage.merging import lock
from ohhell.storage.people import Holdings, Profile

from . import merging
from .tokens import hashed


class NeedsAnswer(Refused):
    """The browser already has someone's games, clubs or rules. Are they the caller's too?"""

    def __init__(self, name: str | None, holdings: Holdings, obstacle: Message | None) -> None:
        question = say(
            "This browser already has a player. Send merge as false to switch from them, or as true if they "
            "are you too."
        )
        super().__init__("needs_answer", question)
        self.name, self.holdings, self.obstacle = name, holdings, obstacle


def with_key(connection: Connection, browser: str, key: str, merge: bool | None, unsent: int) -> None:
    _become(connection, browser, key_holder(connection, key), merge, unsent)


def with_link(
    connection: Connection, browser: str, token: str, now: float, merge: bool | None, unsent: int
) -> None:
    """Only a link that changes who is at the browser is spent."""
    changed = _become(connection, browser, link_sender(connection, token, now).id, merge, unsent)
    if changed and not people.spend_transfer(connection, hashed(token)):
        raise _spent()


def key_holder(connection: Connection, key: str) -> PersonId:
    if holder := people.key_holder(connection, hashed(key)):
        return holder
    wrong = say("Nobody here has that key. Check each letter, and that it is your latest.")
    raise Refused("wrong_key", wrong)


def link_sender(connection: Connection, token: str, now: float) -> Profile:
    if sender := people.transfer_sender(connection, hashed(token), now):
        return sender
    raise _spent()


def _become(connection: Connection, browser: str, person: PersonId, merge: bool | None, unsent: int) -> bool:
    """False if the browser is that person already. `unsent` counts the games that only the browser has."""
    here = people.of_browser(connection, browser)
    if here and here.id == person:
        return False
    if merge is None:
        _check_empty(connection, here, person, unsent)
    if here and merge:
        merging.begin(connection, here.id, person)
        return True
    if here:
        _leave(connection, here.id)
    wanted = lock(connection, person).get(person)
    if wanted is None or wanted.merged_into:
        raise player_changed()
    people.sign_in(connection, browser, person)
    return True


def _check_empty(connection: Connection, here: Profile | None, becoming: PersonId, unsent: int) -> None:
    stored = people.holdings(connection, here.id) if here else Holdings(0, 0, 0)
    if any(holdings := stored._replace(games=stored.games + unsent)):
        obstacle = merging.obstacle(connection, here.id, becoming) if here else None
        raise NeedsAnswer(here.name if here else None, holdings, obstacle)


def _leave(connection: Connection, person: PersonId) -> None:
    if not any(people.holdings(connection, person)) and not people.safeguards(connection, person).elsewhere:
        # Only a name is left, which nobody could ever come back for or have forgotten.
        people.rename(connection, person, None)


def _spent() -> Refused:
    return Refused(
        "link_expired",
        say("This link has been used, or is over an hour old. Ask for another, or use your key."),
    )
