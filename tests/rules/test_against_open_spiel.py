"""OpenSpiel's oh_hell is an independent reading of the rules."""

from random import Random

import pyspiel
import pytest

from ohhell.rules import RANKS, Deal

THEIR_CARDS = [rank + suit for rank in RANKS for suit in "CDSH"]
FIRST_BID = len(THEIR_CARDS)


def action(move):
    return FIRST_BID + move if isinstance(move, int) else THEIR_CARDS.index(move)


@pytest.mark.parametrize("players", range(3, 8))
def test_500_random_deals_agree_on_every_legal_move_and_every_trick(players):
    rng, oracle = Random(players), pyspiel.load_game("oh_hell", {"players": players})
    for _ in range(500):
        deal = Deal.shuffle(players, rng.randint(1, 51 // players), dealer=rng.randrange(players), rng=rng)
        state = oracle.new_initial_state()
        one_at_a_time = [card for round_ in zip(*deal.dealt, strict=True) for card in round_]
        for chance in [deal.cards, deal.dealer, *map(action, [*one_at_a_time, deal.turnup])]:
            state.apply_action(chance)
        while not deal.over:
            # A trick's winner moves next, so this checks every trick but the last.
            assert state.current_player() == deal.to_move, deal
            assert state.legal_actions() == sorted(map(action, deal.legal)), deal
            move = rng.choice(deal.legal)
            deal = deal.move(move)
            state.apply_action(action(move))
        assert state.returns() == [
            won + 10 * (won == bid) for bid, won in zip(deal.bids, deal.taken, strict=True)
        ]
