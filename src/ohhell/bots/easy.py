"""Easy judges like a beginner: it counts pictures and trumps, and remembers nothing."""

from math import fsum, sqrt
from random import Random

from ohhell.rules import Card, SeatView, beats, suit_of, winning_place

from .exact import normal_draw
from .failings import Failings, lowest_first

HOPES = {"A": 0.9, "K": 0.5, "Q": 0.2}
TRUMP_HOPE = 0.5
GUESSWORK = 0.2  # in tricks, for a one-card hand; it grows with the hand
TRICK = 4  # in points: how much worse a bid looks for each trick that it is from the guess


def rate_bids(view: SeatView, rng: Random) -> dict[int, float]:
    guess = _hopes(view) + normal_draw(rng) * GUESSWORK * sqrt(view.cards)
    return {bid: -TRICK * abs(bid - guess) for bid in view.legal if isinstance(bid, int)}


def _hopes(view: SeatView) -> float:
    if view.shown:
        return 0.0 if any(card and _hope(card, view) >= TRUMP_HOPE for card in view.shown) else 0.6
    room = 2.0 if view.players == 2 else min(1.0, 4 / view.players)
    return room * fsum(_hope(card, view) for card in view.hand)


def _hope(card: Card, view: SeatView) -> float:
    return min(1.0, HOPES.get(card[0], 0) + TRUMP_HOPE * (suit_of(card) == view.trump))


def play(view: SeatView, failings: Failings) -> Card:
    cards = lowest_first(view)
    winners = [card for card in cards if _would_win(card, view)]
    if (view.bids[view.seat] or 0) > view.taken[view.seat]:
        return winners[-1] if winners else cards[0]
    losers = [card for card in cards if card not in winners]
    return losers[-1] if losers else cards[0]


def _would_win(card: Card, view: SeatView) -> bool:
    trick = view.trick
    return not trick or beats(card, trick[winning_place(trick, view.trump)], view.trump)
