"""Sets of cards as integers. Each suit has sixteen bits: the lowest is its 2, the thirteenth its ace."""

from .jit import inner

SUIT_WIDTH = 16
ONE_SUIT = 0x1FFF
DECK = 0x1FFF_1FFF_1FFF_1FFF


@inner
def suit_of(card: int) -> int:
    """All the cards of this card's suit."""
    return ONE_SUIT << (card & -SUIT_WIDTH)


@inner
def below(card: int) -> int:
    return suit_of(card) & ((1 << card) - 1)


@inner
def above(card: int) -> int:
    return suit_of(card) & -(2 << card)


@inner
def holds(cards: int, card: int) -> bool:
    return (cards >> card) & 1 != 0


@inner
def without_lowest(cards: int) -> int:
    return cards & (cards - 1)
