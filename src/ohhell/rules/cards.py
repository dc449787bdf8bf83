"""A card is two letters, rank then suit: "TD" is the ten of diamonds."""

from typing import TypeAlias

from .errors import BadNotation

Card: TypeAlias = str
Suit: TypeAlias = str
Move: TypeAlias = int | Card  # a bid or a card

RANKS = "23456789TJQKA"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def suit_of(card: Card) -> Suit:
    return card[1]


def rank_of(card: Card) -> int:
    """From 0 for a two to 12 for an ace."""
    return RANKS.index(card[0])


def card_name(card: Card) -> str:
    """As in "queen of hearts"."""
    return f"{RANK_NAMES.get(card[0], card[0])} of {SUIT_NAMES[suit_of(card)]}"


def parse_card(text: str) -> Card:
    """Read a card as people type it: "td" and "10D" are both "TD"."""
    card = text.strip().upper().replace("10", "T")
    if card not in DECK:
        raise BadNotation(f"{text!r} is not a card. Write a rank ({RANKS}), then a suit ({SUITS}).")
    return card
