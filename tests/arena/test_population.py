from random import Random

import numpy as np
import pytest

from ohhell.arena.training.curriculum import draw_tables
from ohhell.arena.training.learning import rounded
from ohhell.arena.training.model import ENTROPY_BONUS, networks_in, reinforcement
from ohhell.arena.training.population import raise_stranger
from ohhell.arena.training.trainer import quick_pairs_in, train
from ohhell.bots import weights
from ohhell.bots.kernel import library
from ohhell.bots.kernel.records import LIKE_SHARP, LIKE_STRANGERS, QUICK_NETWORKS, Example

START = weights.read(weights.SHIPPED)
PAIRS = quick_pairs_in(np.array(START))


def test_a_policy_moves_towards_the_better_result_and_rests_where_its_bonus_balances():
    tried, results = np.array([[1.0, 1, 0]]), np.array([[1.0, 0, 9]])
    assert np.sign(reinforcement(np.zeros((1, 3)), tried, results)).tolist() == [[-1, 1, 0]]
    assert reinforcement(results / ENTROPY_BONUS, tried, results) == pytest.approx(0)


def test_a_stranger_learns_nothing_from_its_blind_spots():
    stranger = raise_stranger(draw_tables(Random(1), 20), 300, [0.5], Random(1))
    for from_table, *_ in networks_in(stranger, library().layout.quick):
        assert 0.25 < np.mean(np.abs(from_table).max(axis=1) < 1e-3) < 0.75


def test_a_poll_shares_the_votes_among_the_moves():
    examples, tables = (Example * 100)(), draw_tables(Random(1), 20)
    library().poll(examples, 100, tables, 20, rounded(PAIRS), 4, 1)
    chosen, tried = (np.array([getattr(each, name) for each in examples]) for name in ("chosen", "tried"))
    assert (chosen * tried).sum(axis=1) == pytest.approx(1)
    assert {0.25, 0.5, 0.75, 1} == set(chosen[chosen > 0])


@pytest.mark.parametrize(
    ("keep_levels", "changed"), [(True, [LIKE_STRANGERS]), (False, [LIKE_SHARP, LIKE_STRANGERS])]
)
def test_going_on_can_keep_the_networks_that_levels_play_by(keep_levels, changed):
    *_, (_, learnt) = train(3, 1, START, keep_levels=keep_levels)
    pairs = quick_pairs_in(np.array(learnt))
    assert [each for each in QUICK_NETWORKS if (pairs[each] != PAIRS[each]).any()] == changed
