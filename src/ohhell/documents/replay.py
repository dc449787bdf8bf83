"""Checking a document by playing it again, which also gives its sheet and its result."""

from ohhell.rooms.people import PersonId
from ohhell.rules import Rules

from .document import Document
from .errors import require
from .replay_pad import replay_pad
from .replay_table import replay_table
from .result import ReplayedGame


def replay(document: Document, owner: PersonId) -> ReplayedGame:
    """Raises `Mistake`, or `Refused` for a name."""
    rules = Rules.parse(document.rules)
    require((document.kind == "daily") == (document.day is not None), "day")
    require(document.kind == "solo" or not document.in_match, "in_match")
    return (
        replay_pad(document, rules, owner) if document.kind == "pad" else replay_table(document, rules, owner)
    )
