"""What a keeper writes on the pad."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from ohhell.rooms.body import Body
from ohhell.rooms.setup import Typed
from ohhell.rules import MOST_DEALS, MOST_PAD_CARDS

MOST_COLUMNS = 20
LONGEST_NOTE = 100
MOST_TOGETHER = 50

EntryId = Annotated[str, Field(pattern=r"^[A-Za-z0-9-]{1,40}$")]
HandNumber = Annotated[int, Field(ge=1, le=MOST_DEALS)]
Cards = Annotated[int, Field(ge=1, le=MOST_PAD_CARDS)]
Tricks = Annotated[int, Field(ge=0, le=MOST_PAD_CARDS)]
SuitLetter = Literal["S", "H", "D", "C"]
Points = Annotated[int, Field(ge=-9999, le=9999)]
Key = Annotated[int, Field(ge=0, lt=MOST_COLUMNS)]
"""A player, counted in the order of arrival. Unlike a column, it does not shift when someone joins."""


class Written(Body):
    id: EntryId
    """Made up by the keeper's phone, so that an entry sent twice counts once."""


class Bid(Written):
    what: Literal["bid"]
    hand: HandNumber
    player: Key
    bid: Tricks


class Took(Body):
    player: Key
    taken: Tricks


class Takes(Written):
    """One player's tricks, as they are ticked or counted. Nothing is scored until the hand's result."""

    what: Literal["takes"]
    hand: HandNumber
    player: Key
    taken: Tricks | None
    """None takes their tick away."""


class HandResult(Written):
    """The tricks taken. Anyone left out missed their bid, by an amount that was not entered."""

    what: Literal["result"]
    hand: HandNumber
    took: Annotated[list[Took], Field(max_length=MOST_COLUMNS)]
    anyway: bool = False
    """Score it even if the tricks cannot add up."""


class Turns(Written):
    """The suit of the card that was turned up. It is needed only where it may double the hand."""

    what: Literal["turns"]
    hand: HandNumber
    suit: SuitLetter


class Wagers(Written):
    """Doubles what one player's bid wins or loses in one hand."""

    what: Literal["wagers"]
    hand: HandNumber
    player: Key
    on: bool = True
    """False takes the wager away."""


class Adjusts(Written):
    """Points given or taken away, as for a misdeal. Several for one hand add up."""

    what: Literal["adjusts"]
    hand: HandNumber
    player: Key
    points: Points
    note: Annotated[str, Field(max_length=LONGEST_NOTE)] = ""


class Unadjusts(Written):
    """Rubs out all of a player's adjustments in one hand."""

    what: Literal["unadjusts"]
    hand: HandNumber
    player: Key


Score: TypeAlias = Bid | Takes | HandResult | Turns | Wagers | Adjusts | Unadjusts


class Together(Written):
    """Several entries that are written as one, and undone as one."""

    what: Literal["together"]
    entries: Annotated[
        list[Annotated[Score, Field(discriminator="what")]], Field(min_length=1, max_length=MOST_TOGETHER)
    ]


class SitsOut(Written):
    what: Literal["sits-out"]
    hand: HandNumber
    player: Key
    out: bool = True
    """False deals them back in."""


class Deals(Written):
    what: Literal["deals"]
    hand: HandNumber
    player: Key


class Joins(Written):
    what: Literal["joins"]
    hand: HandNumber
    name: Typed
    after: Key
    """The player on whose left they sit."""
    score: Points = 0


class Leaves(Written):
    what: Literal["leaves"]
    hand: HandNumber
    """The first hand that they do not play."""
    player: Key


class Renames(Written):
    what: Literal["renames"]
    player: Key
    name: Typed


class AddsHand(Written):
    what: Literal["adds-hand"]
    hand: HandNumber
    """The new hand's number. Those from here on move down the sheet, with whoever sits them out."""
    cards: Cards


class Resizes(Written):
    what: Literal["resizes"]
    hand: HandNumber
    cards: Cards


class Shortens(Written):
    what: Literal["shortens"]
    hand: HandNumber
    """The last hand."""


class WinsPlayoff(Written):
    """It counts for as long as that player is tied for first at the end."""

    what: Literal["wins-playoff"]
    player: Key


class Undo(Written):
    what: Literal["undo"]
    strikes: EntryId
    """The latest entry that still stands. It is named, so that a late undo cannot strike out another."""


Replanning: TypeAlias = SitsOut | Joins | Leaves | AddsHand | Resizes | Shortens
Writing: TypeAlias = Score | Together | Replanning | Deals | Renames | WinsPlayoff
Entry = Annotated[Writing | Undo, Field(discriminator="what")]


def scores_in(entry: Writing) -> list[Score]:
    if isinstance(entry, Together):
        return entry.entries
    return [entry] if isinstance(entry, Score) else []
