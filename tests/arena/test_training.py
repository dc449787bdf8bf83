from ctypes import c_float
from random import Random

import numpy as np
import pytest

from ohhell.arena.training.curriculum import draw_deals
from ohhell.arena.training.examples import batch_of
from ohhell.arena.training.learning import random_weights
from ohhell.arena.training.model import Model, cross_entropy, networks_in, regression
from ohhell.bots import choose, weights
from ohhell.bots.kernel import library
from ohhell.bots.kernel.encoding import place_of
from ohhell.bots.kernel.records import (
    LIKE_EASY,
    LIKE_NORMAL,
    LIKE_SHARP,
    LIKE_STRANGERS,
    MOVES,
    OWN_POINTS,
    Example,
)
from ohhell.bots.sharp.root import root_of
from ohhell.rules import Deal

SHIPPED = np.array(weights.read(weights.SHIPPED))
UNTRAINED = random_weights(weights.shapes(), Random(1))


def views(bids):
    """Hands of several sizes, for their first bid or their first lead."""
    for players, cards in (4, 7), (2, 17), (10, 3):
        deal = Deal.shuffle(players, cards, rng=Random(cards))
        while deal.bidding and not bids:
            deal = deal.move(deal.legal[-1])
        yield deal.view(deal.to_move)


def position_of(view):
    return root_of(view, weights.load()).knowledge.now


def batch(views):
    examples = (Example * len(views))()
    for example, view in zip(examples, views, strict=True):
        library().begin_example(example, position_of(view))
    return batch_of(examples, len(views), views[0].bidding)


def network(numbers, pair, bids):
    return networks_in(numbers, weights.shapes())[2 * pair + (not bids)]


@pytest.mark.parametrize("bids", [True, False])
def test_the_trainer_rates_moves_as_the_kernel_does(bids):
    ratings, _ = Model(network(SHIPPED, 0, bids)).forward(batch([*views(bids)]))
    for row, view in zip(ratings, views(bids), strict=True):
        root = root_of(view, weights.load())
        for slot, place in enumerate(sorted(map(place_of, view.legal))):
            if root.moves >> place & 1:
                assert row[slot] == pytest.approx(root.ratings[place], abs=1e-3)


@pytest.fixture(scope="module")
def choices():
    """Under all the rules of the curriculum."""
    found = []
    for deal in draw_deals(Random(5), 100):
        while deal.bidding or not (deal.over or deal.blind):
            found.append(deal.view(deal.to_move))
            deal = deal.move(choose("easy", found[-1], len(found)))
    return [view for view in found if len(view.legal) > 1]


@pytest.mark.parametrize("bids", [True, False])
@pytest.mark.parametrize(
    ("quick", "most_lost"),
    [(LIKE_SHARP, 0.01), (OWN_POINTS, 0.01), (LIKE_NORMAL, 0.12), (LIKE_EASY, 0.05), (LIKE_STRANGERS, 0.01)],
)
def test_a_rounded_network_chooses_almost_as_well_as_by_its_own_floats(choices, bids, quick, most_lost):
    views, lost = [view for view in choices if view.bidding == bids][:400], []
    exact, _ = Model(network(SHIPPED, 1 + quick, bids)).forward(batch(views))
    for row, view in zip(exact, views, strict=True):
        rounded, hand = (c_float * MOVES)(), sorted(view.hand, key=place_of)
        library().rate_quickly(rounded, weights.load().quick, quick, position_of(view))
        worth = {move: row[move if bids else hand.index(move)] for move in view.legal}
        lost.append(max(worth.values()) - worth[max(worth, key=lambda move: rounded[place_of(move)])])
    assert np.mean(lost) < most_lost


def test_weights_are_stored_as_numpy_stores_them(tmp_path):
    np.save(tmp_path / "numpy.npy", UNTRAINED.astype(np.float16))
    weights.save(UNTRAINED.tolist(), tmp_path / "ours.npy")
    assert (tmp_path / "ours.npy").read_bytes() == (tmp_path / "numpy.npy").read_bytes()


def test_an_outlier_does_not_push_all_the_ratings_one_way():
    gradient = regression(np.zeros((1, 3)), np.ones((1, 3)), np.array([[-200.0, 100, 100]]))
    assert gradient.sum() == pytest.approx(0, abs=1e-9)


def squared_error(ratings):
    return (ratings[:, :3] - [1, 0, 0]).var(axis=1).sum() * 3 / 2


def log_loss(ratings):
    return (np.log(np.exp(ratings[:, :3]).sum(axis=1)) - ratings[:, 0]).sum()


@pytest.mark.parametrize("bids", [True, False])
@pytest.mark.parametrize(("loss", "value"), [(regression, squared_error), (cross_entropy, log_loss)])
def test_each_gradient_is_the_slope_of_its_loss(bids, loss, value):
    examples, matrices = batch([*views(bids)]), network(UNTRAINED.copy(), 0, bids)
    tried, wanted = examples.targets["tried"], examples.targets["edge"]
    tried[:, :3] = wanted[:, 0] = 1
    model, rng = Model(matrices), np.random.default_rng(0)
    ratings, trace = model.forward(examples)
    gradients = model.backward(examples, trace, loss(ratings, tried, wanted))
    for matrix, gradient in zip(matrices, gradients, strict=True):
        # Partly along the gradient, so that the change stands clear of single precision's errors.
        nudge = gradient / (np.linalg.norm(gradient) or 1) + rng.normal(0, matrix.size**-0.5, matrix.shape)
        before, losses = matrix.copy(), []
        for step in 1e-4, -1e-4, 0:
            matrix[:] = before + step * nudge
            losses.append(value(model.forward(examples)[0].astype(float)))
        assert (losses[0] - losses[1]) / 2e-4 == pytest.approx((gradient * nudge).sum(), rel=0.03, abs=1e-6)
