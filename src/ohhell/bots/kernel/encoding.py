"""The rules engine's values, in the kernel's terms. Its seats count from the first bidder."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ohhell.rules import DECK, SUITS, Move, Rules, SeatView, rank_of, suit_of

from .bits import ONE_SUIT, SUIT_WIDTH
from .position import MAX_CARDS, NO_BID, Position
from .records import Floats, blank

_PLACES = {card: SUITS.index(suit_of(card)) * SUIT_WIDTH + rank_of(card) for card in DECK}


def place_of(move: Move) -> int:
    return move if isinstance(move, int) else _PLACES[move]


def bits_of(moves: Iterable[Move | None]) -> int:
    return sum(1 << place_of(move) for move in moves if move is not None)


def moves_made(view: SeatView) -> list[int]:
    """The bids and cards that the seat has seen, in order."""
    bids = [view.bids[seat] for seat in view.order]
    return [place_of(move) for move in (*bids, *view.plays) if move is not None]


@lru_cache(maxsize=64)
def score_table(rules: Rules) -> Floats:
    """Points by bid and tricks taken."""
    sizes = range(MAX_CARDS + 1)
    return np.array([[rules.score(bid, taken) for taken in sizes] for bid in sizes], np.float32)


def opening(view: SeatView) -> Position:
    """The position before the first bid, with every card whose owner the seat knows by now."""
    position, rules = blank(Position), view.rules
    position.players = position.bids_left = view.players
    position.cards = position.tricks_left = view.cards
    position.trumps = ONE_SUIT << SUITS.index(view.trump) * SUIT_WIDTH if view.trump else 0
    position.seen = bits_of([view.turnup])
    position.hook = rules.hooks(view.cards)
    position.at_once = rules.bidding == "at-once"
    position.blind = bool(view.shown)
    position.must_trump = rules.play == "must-trump"
    position.trump_locked = rules.play == "break-trump" and view.trump is not None
    position.incentives.overtrick = rules.score(0, 2) - rules.score(0, 1)
    position.incentives.ambition = (rules.score(2, 2) - rules.score(1, 1) - 1) / 5
    position.incentives.cheap_zero = (10 - rules.score(0, 0)) / 5
    position.bids[:] = NO_BID
    known = view.known_cards
    position.hands[: view.players] = [bits_of(known[seat]) for seat in view.order]
    return position
