"""What a person's earlier hands say about their style. By the end of a hand, everyone has seen its cards."""

from collections.abc import Sequence
from ctypes import c_float, c_int
from math import fsum

from ohhell.rules import SeatView

from ..exact import exp
from ..kernel import library
from ..kernel.encoding import moves_made
from ..weights import SHIPPED, load
from .root import knowledge_of
from .styles import STRANGER, STYLES, Rival

REMEMBERED = 12  # hands
FIRST_IMPRESSION = 1.0  # in hands: the weight of what is expected of anyone


def impression(hands: Sequence[SeatView]) -> Rival:
    """From a person's own view at the end of each hand, the latest last.

    Nobody plays in just one style, so each hand is shared among those that explain it.
    """
    weights = {style: FIRST_IMPRESSION * share for style, share in STRANGER.prior.items()}
    for hand in hands[-REMEMBERED:]:
        if not hand.shown:  # A blind hand has only a guess to show.
            chances = _chances(hand)
            odds = {style: weight * chances[style] for style, weight in weights.items()}
            weights = {style: weights[style] + share for style, share in _shares(odds).items()}
    return STRANGER._replace(prior=_shares(weights))


def _chances(hand: SeatView) -> dict[str, float]:
    """By style, that of the seat's making just these moves."""
    if hand.hand:
        raise ValueError("Only a finished hand can be remembered.")
    knowledge, moves, quick = knowledge_of(hand), moves_made(hand), load(SHIPPED).quick
    logarithms = (c_float * len(STYLES))()
    if not library().explain(logarithms, knowledge, (c_int * len(moves))(*moves), len(moves), quick):
        raise ValueError("No deal fits this view: a move in it was against the rules.")
    return dict(zip(STYLES, map(exp, logarithms), strict=True))


def _shares(weights: dict[str, float]) -> dict[str, float]:
    total = fsum(weights.values())
    return {style: weight / total for style, weight in weights.items()}
