"""OpenSpiel's information-set tree search as a line-protocol bot: ismcts.py SIMULATIONS

Given a real deal, OpenSpiel reshuffles only the cards that were dealt, and so knows which were not. Here it
never sees one. It searches several deals made up from the seat's view, and they vote.
"""

import sys
from collections import defaultdict
from random import Random

import pyspiel

from ohhell.arena.protocol import answer
from ohhell.arena.reconstruction import reconstruct
from ohhell.rules import DECK, Deal, Move, SeatView, rank_of, suit_of

VOTERS = 10
EXPLORATION = 10.0  # about the points for a made bid


def action(move: Move) -> int:
    return len(DECK) + move if isinstance(move, int) else 4 * rank_of(move) + "CDSH".index(suit_of(move))


def spiel_state(deal: Deal) -> pyspiel.State:
    # Of OpenSpiel's scorings this is nearest to ours: its default pays for tricks past the bid.
    state = pyspiel.load_game(
        "oh_hell", {"players": deal.players, "off_bid_penalty": True}
    ).new_initial_state()
    one_at_a_time = [card for round_ in zip(*deal.dealt, strict=True) for card in round_]
    moves = [*one_at_a_time, deal.turnup, *(deal.bids[seat] for seat in deal.order), *deal.plays]
    for each in (deal.cards, deal.dealer, *(action(move) for move in moves if move is not None)):
        state.apply_action(each)
    return state


def main(simulations: int) -> None:
    rng = Random(0)
    search = pyspiel.ISMCTSBot(
        seed=0,
        evaluator=pyspiel.RandomRolloutEvaluator(1, 0),
        uct_c=EXPLORATION,
        max_simulations=simulations // VOTERS,
        allow_inconsistent_action_sets=True,
    )

    def choose(view: SeatView) -> Move:
        votes: dict[int, float] = defaultdict(float)
        for _ in range(VOTERS):
            for choice, share in search.get_policy(
                spiel_state(reconstruct(view, rng.sample(DECK, len(DECK))))
            ):
                votes[choice] += share
        return max(view.legal, key=lambda move: votes[action(move)])

    for reply in answer(choose, sys.stdin.buffer):
        print(reply, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
