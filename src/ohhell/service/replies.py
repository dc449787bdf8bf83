"""The same moves meet the same replies, in the Daily Deal and in a match.

A computer thinks at full effort, and its first answer is stored. So no load, node or release changes it.
"""

from collections.abc import Sequence
from random import Random

from ohhell import bots
from ohhell.rules import Deal, Move, SeatView
from ohhell.storage import replies
from ohhell.storage.database import Database
from ohhell.workers import Priority

from .computers import Computers


class Replies:
    def __init__(self, database: Database, computers: Computers) -> None:
        self._database, self._computers = database, computers

    async def move(
        self,
        contest: str,
        view: SeatView,
        seed: int,
        levels: bots.Levels,
        hand: int = 1,
        priority: Priority = Priority.MOVE,
    ) -> Move:
        """`contest` names the cards. In the player's own seat, which has no level, Sharp answers."""
        if len(view.legal) == 1:
            return view.legal[0]
        position = _position(view)
        move = await self._database.read(replies.reply, contest, hand, position)
        if move is None:
            level, chance = levels[view.seat] or "sharp", Random(f"{seed} {hand} {position}").getrandbits(32)
            move = await self._computers.at_full_effort(level, view, chance, levels, priority)
            move = await self._database.write(replies.keep_first, contest, hand, position, move)
        return move


def replies_in(deals: Sequence[Deal], player: int) -> list[dict[str, Move]]:
    """The computers' moves in hands that were played elsewhere: by hand, and then by position."""
    found = []
    for deal in deals:
        views = ((before.view(seat), move) for before, seat, move in deal.history() if seat != player)
        found.append({_position(view): move for view, move in views if len(view.legal) > 1})
    return found


def _position(view: SeatView) -> str:
    """Every move that the seat has seen. When all bid at once, that does not say whose turn it is."""
    moves = " ".join(map(str, (*view.bids, *view.plays)))
    return f"{moves} seat {view.seat}" if view.bidding and view.rules.bidding == "at-once" else moves
