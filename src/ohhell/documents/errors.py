"""Why a document is not believed."""

from ohhell.rules.errors import Mistake
from ohhell.rules.message import Message, say


class BadDocument(Mistake):
    """A game that cannot have been played as it is written."""


def require(holds: object, field: str) -> None:
    """For what only editing a document can break. The field's name is for whoever edited it."""
    if not holds:
        raise BadDocument(say("“{field}” does not fit the rest of the game.", field=field))


def in_hand(number: int, why: Message) -> BadDocument:
    return BadDocument(say("Hand {number}: {why}", number=number, why=why))
