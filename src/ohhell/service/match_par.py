"""Par: Sharp plays a match from the player's seat, in the background, a hand ahead of whoever is furthest."""

import asyncio
from functools import partial

from ohhell.matches.match import AttemptHand, Match
from ohhell.storage import matches
from ohhell.storage.database import Database
from ohhell.workers import Priority

from .replies import Replies
from .tasks import Tasks


class MatchPar:
    def __init__(self, database: Database, replies: Replies, tasks: Tasks) -> None:
        self._database, self._replies, self._tasks = database, replies, tasks
        self._wanted: dict[str, int] = {}
        # So that however many matches there are, they have one place in the coach's queue.
        self._one_hand_at_a_time = asyncio.Lock()

    def prepare(self, match: Match, hands: int) -> None:
        hands = min(hands, match.hand_count)
        if hands > self._wanted.get(match.id, len(match.par)):
            if match.id not in self._wanted:
                self._tasks.start(f"working out par for match {match.id}", partial(self._play, match))
            self._wanted[match.id] = hands

    async def _play(self, match: Match) -> None:
        par = match.par
        try:
            while len(par) < self._wanted[match.id]:
                async with self._one_hand_at_a_time:
                    par = (*par, await self._next_hand(match, par))
                await self._database.write(matches.keep_par, match.id, par)
        finally:
            del self._wanted[match.id]

    async def _next_hand(self, match: Match, par: tuple[AttemptHand, ...]) -> AttemptHand:
        terms = match.terms
        deal = terms.game_after(par).deal
        while not deal.over:
            move = deal.legal[0]  # A blind card is in nobody's view.
            if len(deal.legal) > 1:
                view = deal.view(deal.to_move)
                move = await self._replies.move(
                    match.id, view, terms.seed, terms.levels, len(par) + 1, Priority.COACH
                )
            deal = deal.move(move)
        return AttemptHand.of(deal, terms.seat)
