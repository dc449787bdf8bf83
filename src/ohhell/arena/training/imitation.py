"""Examples of Easy's and Normal's play. They are too slow for a search, so networks mimic them."""

from ctypes import Array
from random import Random

from ohhell import bots
from ohhell.bots.kernel.encoding import bits_of, opening, place_of
from ohhell.bots.kernel.records import Demonstration
from ohhell.rules import Level

from .curriculum import draw_deals

OFF_POLICY = 0.08  # how often a recorded deal goes on with a random move, as it might among other players


def demonstrate(level: Level, rng: Random, count: int) -> Array[Demonstration]:
    demonstrations = (Demonstration * count)()
    for demonstration, deal in zip(demonstrations, draw_deals(rng, count), strict=True):
        demonstration.start = opening(deal.view(0))
        demonstration.start.hands[: deal.players] = [bits_of(deal.dealt[seat]) for seat in deal.order]
        for turn in range(deal.players * deal.cards):  # the last trick has no choices
            choice = bots.choose(level, deal.view(deal.to_move), rng.getrandbits(32))
            move = rng.choice(deal.legal) if rng.random() < OFF_POLICY else choice
            demonstration.moves[turn], demonstration.choices[turn] = place_of(move), place_of(choice)
            deal = deal.move(move)
    return demonstrations
