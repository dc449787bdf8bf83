"""Whether a player has a move to take back, and where that leads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ohhell.rules import Deal

if TYPE_CHECKING:
    from .table import Table


def can_take_back(table: Table, seat: int) -> bool:
    game = table.game
    if not (table.offers.take_back and game and table.in_hand and seat in game.seats):
        return False
    return game.deal.bids[game.seats.index(seat)] is not None and not game.deal.bidding_in_secret


def before_last_choice(table: Table, seat: int) -> Deal | None:
    """The last card plays itself, so it is no choice."""
    if table.game is None or not can_take_back(table, seat):
        return None
    own = table.game.seats.index(seat)
    choices = [
        deal
        for deal, mover, _ in table.game.deal.history()
        if mover == own and (deal.bidding or len(deal.hand(own)) > 1)
    ]
    return choices[-1]
