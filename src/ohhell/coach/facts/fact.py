"""What every fact has, and the names of cards."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeAlias

from ohhell.rules import Card, Suit, rank_of, suit_of
from ohhell.rules.cards import card_in_words, rank_in_words
from ohhell.rules.message import Message, Parameter, listed, paragraph, say

Names: TypeAlias = Sequence[str]
"""By seat."""


class Fact(ABC):
    """It holds cards, seats and numbers, and is put into words only when it is shown."""

    @abstractmethod
    def words(self, names: Names) -> Message: ...


def told(facts: Sequence[Fact], names: Names) -> Message:
    return paragraph(*(fact.words(names) for fact in facts))


def beside(card: Card, other: Card) -> Message:
    """A card that is named with another. If they share a suit, that goes without saying."""
    return rank_in_words(card) if suit_of(card) == suit_of(other) else card_in_words(card)


def ranks_in_words(cards: Sequence[Card]) -> Parameter:
    return listed([rank_in_words(card) for card in sorted(cards, key=rank_of, reverse=True)])


def card_or_trump(card: Card, trump: Suit | None) -> Message:
    return (
        say("{rank} of trumps", rank=rank_in_words(card)) if suit_of(card) == trump else card_in_words(card)
    )
