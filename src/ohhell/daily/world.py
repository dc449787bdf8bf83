"""The deal that a date has, everywhere and for ever.

Nothing here may change what it gives. So it rests on SHA-256 alone: not on `random`, a computer player or
anything else that a release could improve.
"""

from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count

from ohhell.rules import Deal

from .calendar import Daily

FIRST_DAY = date(2026, 1, 1)
"""Of Daily Deal 1."""

_DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]


@lru_cache(64)
def world_deal(day: date) -> Daily:
    return next(filter(_is_worth_a_day, (_shuffled(day, number) for number in count())))


def _is_worth_a_day(daily: Daily) -> bool:
    """A hand with low cards to duck with plays itself, and the last bid is the easiest."""
    deal = daily.deal
    can_duck = any(card[0] in "2345" and card[1] != deal.trump for card in deal.dealt[daily.seat])
    return not can_duck and daily.seat != deal.dealer


def _shuffled(day: date, number: int) -> Daily:
    def lot(name: str) -> int:
        return int.from_bytes(sha256(f"oh hell {day} {number} {name}".encode()).digest(), "big")

    deck = sorted(_DECK, key=lot)
    hands = " / ".join(" ".join(sorted(deck[top : top + 7], key=_DECK.index)) for top in (0, 7, 14, 21))
    deal = Deal.parse(f"{hands} | dealer {lot('dealer') % 4} | turnup {deck[28]}")
    return Daily(day, deal, seat=lot("seat") % 4, seed=lot("seed") % 2**32)
