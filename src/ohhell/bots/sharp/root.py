"""A seat's view, as the root of a search."""

from ctypes import c_int
from math import sqrt

from ohhell.rules import SeatView

from ..kernel import library
from ..kernel.checks import check_view
from ..kernel.encoding import bits_of, moves_made, opening, scoring_of
from ..kernel.records import Knowledge, Root
from ..weights import Networks
from .styles import RIVALS, STYLES, Rival, Rivals

ENDGAME_DEALS = 3  # in the last few, the game is played to be won
MADE_BID = 11  # in standard points
PRIZE = 10 * MADE_BID  # for winning it
SWING = 0.4 * MADE_BID  # how far one more deal's luck moves a total
DEAD_HEAT = 0.05  # in points: too little to turn any lead, so only a tie shares the prize


def root_of(view: SeatView, networks: Networks, levels: Rivals = ()) -> Root:
    if not view.legal and (view.bidding or not view.hand):
        raise ValueError("This seat has no move to choose.")
    root = Root(knowledge_of(view, levels), scoring_of(view))
    _set_stakes(root, view)
    moves = moves_made(view)
    if not library().catch_up(root, (c_int * len(moves))(*moves), len(moves), networks.weights):
        raise ValueError("No deal fits this view: a move in it was against the rules.")
    if root.legal != bits_of(view.legal):
        raise ValueError("No deal fits this view: its legal moves are not those that the rules give.")
    return root


def knowledge_of(view: SeatView, levels: Rivals = ()) -> Knowledge:
    """As it stood before the first bid."""
    if levels and len(levels) != view.players:
        raise ValueError(f"Give a level, or None, for each of the {view.players} seats.")
    check_view(view)
    knowledge = Knowledge(view.order.index(view.seat), opening(view))
    knowledge.styles[:] = list(STYLES.values())
    for place, seat in enumerate(view.order):
        known = levels[seat] if levels else None
        rival = known if isinstance(known, Rival) else RIVALS[known]
        knowledge.priors[place][:] = [rival.prior.get(style, 0) for style in STYLES]
        knowledge.lapses[place] = rival.lapses
    return knowledge


def _set_stakes(root: Root, view: SeatView) -> None:
    if view.standings is None or len(view.standings.to_come) >= ENDGAME_DEALS:
        return
    stakes = root.stakes
    stakes.prize = PRIZE
    stakes.swing = max(DEAD_HEAT, SWING * root.scoring.scale * sqrt(len(view.standings.to_come)))
    stakes.totals[: view.players] = [view.standings.totals[seat] for seat in view.order]
