"""A recovery key or a transfer link says who is at a browser. It never makes two people one unasked."""

from sqlalchemy import Connection

from ohhell.rooms.people import PersonId
from ohhell.rooms.refusal import Refused
from ohhell.rules.message import Message, say
from ohhell.storage import people
from ohhell.storage.merging import lock
from ohhell.storage.people import Holdings, Profile

from . import merging
from .tokens import hashed


class NeedsAnswer(Refused):
    """The browser already has someone's games, clubs or rules. Are they the caller's too?"""

    def __init__(self, here: Profile, holdings: Holdings, obstacle: Message | None) -> None:
        question = say(
            "This browser already has a player. Send merge as false to switch from them, or as true if they "
            "are you too."
        )
        super().__init__("needs_answer", question)
        self.here, self.holdings, self.obstacle = here, holdings, obstacle


def with_key(connection: Connection, browser: str, key: str, merge: bool | None) -> None:
    _become(connection, browser, key_holder(connection, key), merge)


def with_link(connection: Connection, browser: str, token: str, now: float, merge: bool | None) -> None:
    """Only a link that changes who is at the browser is spent."""
    changed = _become(connection, browser, link_sender(connection, token, now).id, merge)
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


def _become(connection: Connection, browser: str, person: PersonId, merge: bool | None) -> bool:
    """False if the browser is that person already."""
    here = people.of_browser(connection, browser)
    if here and here.id == person:
        return False
    if here and merge:
        merging.begin(connection, here.id, person)
        return True
    if here:
        _leave(connection, here, person, answered=merge is not None)
    wanted = lock(connection, person).get(person)
    if wanted is None or wanted.merged_into:
        raise Refused("not_now", say("That player has just changed on another browser. Try again."))
    people.sign_in(connection, browser, person)
    return True


def _leave(connection: Connection, here: Profile, becoming: PersonId, answered: bool) -> None:
    holdings = people.holdings(connection, here.id)
    if any(holdings):
        if not answered:
            raise NeedsAnswer(here, holdings, merging.obstacle(connection, here.id, becoming))
    elif not people.safeguards(connection, here.id).elsewhere:
        # Only a name is left, which nobody could ever come back for or have forgotten.
        people.rename(connection, here.id, None)


def _spent() -> Refused:
    return Refused(
        "link_expired",
        say("This link has been used, or is over an hour old. Ask for another, or use your key."),
    )
