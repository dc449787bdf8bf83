"""One person's copy of a finished game. It holds no points, places or winners: a replay works those out.

Files of these are kept for years, so a new field needs a default, and no field may change its meaning.
"""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from pydantic import Discriminator, Field, Tag

from ohhell.pad.entries import LONGEST_NOTE, MOST_COLUMNS, Cards, Key, Points, SuitLetter, Tricks
from ohhell.rooms.body import Body
from ohhell.rules import FEWEST_PLAYERS, MOST_DEALS, Level

MOST_HANDS = 2 * MOST_DEALS
"""With room for a play-off, which once had no end."""
LONGEST_DEAL = 1000
LONGEST_RULES = 5000
LARGEST_NUMBER = 1_000_000

Number = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
HandNumber = Annotated[int, Field(ge=1, le=MOST_HANDS)]
Name = Annotated[str, Field(max_length=200)] | None
"""Empty for a lone player who gave none, and null for one who has been forgotten."""


class GameId(NamedTuple):
    """The same wherever the game is taken."""

    table: str
    game: int


class SeatShare(Body):
    name: Name
    level: Level | None = None
    minded: bool = False
    hands: Annotated[tuple[HandNumber, ...], Field(min_length=1, max_length=MOST_HANDS)]


class Player(Body):
    name: Name
    level: Level | None = None
    shares: Annotated[tuple[SeatShare, ...], Field(max_length=MOST_HANDS)] = ()
    """Who played which hands, if the seat changed hands."""
    starting_score: Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)] = 0
    left: bool = False
    """They left a score pad's game, and so take no place."""


class OwnDeal(Body):
    """A hand that the owner played."""

    deal: Annotated[str, Field(max_length=LONGEST_DEAL)]
    """In notation, without the rules."""
    seat: Key | None = None
    """The owner's, if it is not the game's."""
    helped: bool = False
    minded: bool = False
    by_computer: Annotated[tuple[Tricks, ...], Field(max_length=MOST_HANDS)] = ()
    """The tricks in which a computer chose for them, with 0 for the bid."""


class Adjusted(Body):
    seat: Key
    points: Points
    note: Annotated[str, Field(max_length=LONGEST_NOTE)] = ""


class Tally(Body):
    """A hand without its cards: on a score pad, or one that the owner did not play and so never saw."""

    cards: Cards
    dealer: Key
    trump: Literal["S", "H", "D", "C", "turned"] | None = None
    bids: Annotated[tuple[Tricks | None, ...], Field(max_length=MOST_COLUMNS)]
    """By seat. Null for someone who was not dealt in."""
    taken: Annotated[tuple[Tricks | None, ...], Field(max_length=MOST_COLUMNS)]
    """Also null on a score pad for a miss whose size does not matter."""
    adjustments: tuple[Adjusted, ...] = ()
    wagers: Annotated[tuple[Key, ...], Field(max_length=MOST_COLUMNS)] = ()
    """On a score pad, the seats whose points were doubled."""
    turned: SuitLetter | None = None
    """On a score pad, the suit of a "turned" trump."""
    last: bool = False
    """It was played as the last hand, under rules that double that."""
    anyway: bool = False
    """On a score pad, it was scored although its tricks do not add up."""


def _form_of(hand: object) -> str:
    return "deal" if isinstance(hand, OwnDeal) or (isinstance(hand, dict) and "deal" in hand) else "tally"


DocumentHand = Annotated[
    Annotated[OwnDeal, Tag("deal")] | Annotated[Tally, Tag("tally")], Discriminator(_form_of)
]


class Document(Body):
    id: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,100}$")]
    """Of the table where it was played."""
    game: Number
    version: Annotated[int, Field(ge=0, le=10**9)]
    """It rises if the result changes, by a take-back or a correction."""
    kind: Literal["solo", "friends", "daily", "pad"]
    in_match: bool = False
    """A solo game that was an attempt at a match or a challenge, in which the computers are no rivals."""
    played_at: Annotated[float, Field(ge=0, allow_inf_nan=False)]
    day: date | None = None
    began_at: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    """Of an attempt at a Daily Deal, since the first of two stands. Without it, `played_at`."""
    rules: Annotated[str, Field(max_length=LONGEST_RULES)]
    players: Annotated[tuple[Player, ...], Field(min_length=FEWEST_PLAYERS, max_length=MOST_COLUMNS)]
    seat: Key | None = None
    """The owner's. A score pad's keeper has none."""
    hands: Annotated[tuple[DocumentHand, ...], Field(max_length=MOST_HANDS)]
    ended_in: HandNumber | None = None
    """The hand at which it was ended early."""
    playoff_winner: Key | None = None
    """On a score pad, whose play-off is not written down."""

    @property
    def game_id(self) -> GameId:
        return GameId(self.id, self.game)
