"""The rules engine's values, in the kernel's terms."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ohhell.bots.kernel.bits import ONE_SUIT, SUIT_WIDTH
from ohhell.bots.kernel.position import MAX_CARDS, NO_BID, Position
from ohhell.bots.kernel.records import Floats, blank
from ohhell.rules import DECK, SUITS, Card, Move, Rules, SeatView, rank_of, suit_of

_PLACES = {card: SUITS.index(suit_of(card)) * SUIT_WIDTH + rank_of(card) for card in DECK}


def place_of(move: Move) -> int:
    return move if isinstance(move, int) else _PLACES[move]


def bits_of(moves: Iterable[Move | None]) -> int:
    return sum(1 << place_of(move) for move in moves if move is not None)


def seat_order(view: SeatView) -> list[int]:
    """The table's seat for each of the kernel's."""
    return [(view.dealer + 1 + place) % view.players for place in range(view.players)]


def moves_made(view: SeatView) -> list[int]:
    """The bids and cards that the seat has seen, in order."""
    bids = [view.bids[seat] for seat in seat_order(view)]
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
    known = _known_cards(view)
    position.hands[: view.players] = [bits_of(known[seat]) for seat in seat_order(view)]
    return position


def _known_cards(view: SeatView) -> list[list[Card | None]]:
    known = [[card] for card in view.shown or [None] * view.players]
    known[view.seat] += view.hand
    for trick in view.tricks:
        for place, card in enumerate(trick.cards):
            known[(trick.leader + place) % view.players].append(card)
    return known
