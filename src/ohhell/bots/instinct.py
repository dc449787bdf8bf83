"""Keen and Tough judge by feel: by one of Sharp's quick networks, with no search."""

from ctypes import c_float
from random import Random
from typing import NamedTuple

from ohhell.rules import Card, Move, SeatView

from .failings import FLAWLESS, Failings
from .kernel import library
from .kernel.encoding import bits_of, place_of
from .kernel.records import MAX_SEATS, MOVES
from .sharp.root import root_of
from .weights import SHIPPED, load


class Instinct(NamedTuple):
    network: int

    def rate_bids(self, view: SeatView, rng: Random) -> dict[int, float]:
        return {int(bid): rating for bid, rating in self._ratings(view, FLAWLESS).items()}

    def play(self, view: SeatView, failings: Failings) -> Card:
        ratings = self._ratings(view, failings)
        return str(max(ratings, key=ratings.__getitem__))

    def _ratings(self, view: SeatView, failings: Failings) -> dict[Move, float]:
        """Of a run of equal cards, only the lowest is rated."""
        networks, ratings = load(SHIPPED), (c_float * MOVES)()
        root = root_of(view, networks)
        now = root.knowledge.now
        now.seen &= ~bits_of(failings.forgotten(view))
        if not failings.notices_voids:
            now.lacks[:] = [0] * MAX_SEATS
        library().rate_quickly(ratings, networks.quick, self.network, now)
        return {move: ratings[place_of(move)] for move in view.legal if root.moves >> place_of(move) & 1}
