"""The mistakes that people make, and how prone to each a computer is. None of them is a random card."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from ohhell.rules import Card, SeatView, rank_of, suit_of


class Failings(NamedTuple):
    close: float = 0
    """It tosses up between its two best bids, when they are less than this many standard points apart."""
    slips: float = 0
    """How often it ducks with its lowest card, and so keeps the dangerous ones."""
    forgets: str = ""
    """The ranks that it loses track of, once their trick has been turned over."""
    notices_voids: bool = True

    def bid(self, ratings: Mapping[int, float], rng: Random) -> int:
        best, second = sorted(ratings, key=ratings.__getitem__, reverse=True)[:2]
        return second if ratings[best] - ratings[second] < self.close and rng.random() < 0.5 else best

    def slip(self, view: SeatView, rng: Random) -> Card | None:
        has_enough = view.taken[view.seat] >= (view.bids[view.seat] or 0)
        return lowest_first(view)[0] if has_enough and rng.random() < self.slips else None

    def forgotten(self, view: SeatView) -> set[Card]:
        return {card for card in view.plays if card[0] in self.forgets}.difference(view.trick)


FLAWLESS = Failings()


def lowest_first(view: SeatView) -> list[Card]:
    """The legal cards, with the trumps last."""
    cards = [card for card in view.legal if isinstance(card, str)]
    return sorted(cards, key=lambda card: (suit_of(card) == view.trump, rank_of(card)))
