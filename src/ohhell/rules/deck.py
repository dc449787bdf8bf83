"""Which cards are in play. A short deck leaves out the same ranks of every suit."""

from functools import cache
from typing import Literal

from .cards import DECK, RANKS, SUITS, Card, rank_of

Deck = Literal["standard", "48", "40", "36", "32", "eight-each"]

# These stand for Spanish and Italian decks. The others lose their lowest ranks.
_GAPS: dict[Deck, str] = {"48": "T", "40": "89T"}


def deck_size(deck: Deck, players: int) -> int:
    """More than one pack holds, for "eight-each" with over six players."""
    if deck == "eight-each":
        return 8 * players
    return len(DECK) if deck == "standard" else int(deck)


@cache
def cards_of(deck: Deck, players: int) -> tuple[Card, ...]:
    if deck in _GAPS:
        return tuple(card for card in DECK if card[0] not in _GAPS[deck])
    lowest = len(RANKS) - deck_size(deck, players) // len(SUITS)
    return tuple(card for card in DECK if rank_of(card) >= lowest)
