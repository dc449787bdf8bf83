"""The levels below Sharp. Each is a way of judging bids and cards, and some failings."""

from random import Random
from typing import Protocol

from ohhell.rules import Card, Level, Move, SeatView

from . import easy, normal
from .failings import FLAWLESS, Failings
from .instinct import Instinct
from .kernel.records import LIKE_SHARP, OWN_POINTS


class Judgement(Protocol):
    def rate_bids(self, view: SeatView, rng: Random) -> dict[int, float]:
        """Every legal bid, in standard points."""

    def play(self, view: SeatView, failings: Failings) -> Card: ...


SPOT_CARDS = "23456789T"
ALL_BUT_ACES = SPOT_CARDS + "JQK"

LADDER: dict[Level, tuple[Judgement, Failings]] = {
    "gentle": (easy, Failings(close=4, slips=0.75)),
    "easy": (easy, Failings(slips=0.15)),
    "steady": (normal, Failings(close=4, slips=0.15, forgets=ALL_BUT_ACES, notices_voids=False)),
    "normal": (normal, FLAWLESS),
    "keen": (Instinct(OWN_POINTS), Failings(close=2, forgets=ALL_BUT_ACES, notices_voids=False)),
    "tough": (Instinct(LIKE_SHARP), Failings(close=1.5, forgets=SPOT_CARDS)),
}


def choose(level: Level, view: SeatView, rng: Random) -> Move:
    judgement, failings = LADDER[level]
    if view.bidding:
        return failings.bid(judgement.rate_bids(view, rng), rng)
    return failings.slip(view, rng) or judgement.play(view, failings)
