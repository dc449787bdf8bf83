"""The kernel's networks over a whole batch at once, with back-propagation and the losses."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ohhell.bots.kernel.records import POOLING, Shape

from .examples import SLOTS, Batch, Floats
from .hands import add_to_cards, keep_active, sum_by_hand

LARGEST_ERROR = 25.0  # in points: past it, as in Huber's loss, an outlier pulls no harder
ENTROPY_BONUS = 0.2  # in points: it keeps a policy from hardening for good


def regression(ratings: Floats, tried: Floats, wanted: Floats) -> Floats:
    """The gradient of the squared error in the differences between the moves that were tried."""
    shares = tried / tried.sum(axis=1, keepdims=True)

    def centred(values: Floats) -> Floats:
        means: Floats = (values * shares).sum(axis=1, keepdims=True)
        return values - means

    return tried * centred(np.clip(centred(ratings - wanted), -LARGEST_ERROR, LARGEST_ERROR))


def cross_entropy(ratings: Floats, tried: Floats, chosen: Floats) -> Floats:
    """The gradient of the surprise, to a softmax of the ratings, of the move that was chosen."""
    return _softmax(ratings, tried) - chosen


def reinforcement(ratings: Floats, tried: Floats, wanted: Floats) -> Floats:
    """The policy gradient of a softmax of the ratings, which are then habits rather than points."""
    chances = _softmax(ratings, tried)
    worth = np.clip(wanted, -LARGEST_ERROR, LARGEST_ERROR) - ENTROPY_BONUS * ratings
    gradient: Floats = tried * chances * ((chances * worth).sum(axis=1, keepdims=True) - worth)
    return gradient


def _softmax(ratings: Floats, tried: Floats) -> Floats:
    logits = np.where(tried > 0, ratings, -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


def networks_in(weights: Floats, shapes: Iterable[Shape]) -> list[list[Floats]]:
    """Views of each network's matrices."""
    networks, rest = [], weights
    for shape in shapes:
        matrices = []
        for rows, columns in shape.matrices():
            matrices.append(rest[: rows * columns].reshape(rows, columns))
            rest = rest[rows * columns :]
        networks.append(matrices)
    return networks


class Activations(NamedTuple):
    """What one layer read and gave."""

    table_in: Floats
    hand_in: Floats
    cards_in: Floats
    table: Floats
    cards: Floats


class Model:
    """One network. Its matrices are views of the weights that the kernel plays by."""

    def __init__(self, weights: list[Floats]) -> None:
        self._rating = weights[-1]
        self._layers = [weights[start : start + 4] for start in range(0, len(weights) - 1, 4)]

    def forward(self, batch: Batch) -> tuple[Floats, list[Activations]]:
        table, cards, trace = batch.table, batch.cards, []
        for from_table, hand_to_table, from_card, table_to_card in self._layers:
            table_in, cards_in = table[:, : len(from_table)], cards[:, : len(from_card)]
            hand_in = POOLING * sum_by_hand(cards, batch.owners, len(table))[:, : len(from_card)]
            table = np.maximum(table_in @ from_table + hand_in @ hand_to_table, 0)
            cards = cards_in @ from_card
            add_to_cards(cards, table @ table_to_card, batch.owners, rectified=True)
            trace.append(Activations(table_in, hand_in, cards_in, table, cards))
        if batch.bids:
            return table @ self._rating, trace
        ratings = np.zeros((len(table), SLOTS), table.dtype)
        ratings[batch.owners, batch.slots] = (cards @ self._rating)[:, 0]
        return ratings, trace

    def backward(self, batch: Batch, trace: list[Activations], d_ratings: Floats) -> list[Floats]:
        """A loss's gradient for each matrix. `d_x` is its gradient with respect to `x`."""
        last = trace[-1]
        if batch.bids:
            gradients = [last.table.T @ d_ratings]
            d_table, d_cards = d_ratings @ self._rating.T, np.zeros_like(last.cards)
        else:
            d_ratings = d_ratings[batch.owners, batch.slots][:, None]
            gradients = [last.cards.T @ d_ratings]
            d_table, d_cards = np.zeros_like(last.table), d_ratings * self._rating.T
        for depth in reversed(range(len(trace))):
            layer, (from_table, hand_to_table, from_card, table_to_card) = trace[depth], self._layers[depth]
            keep_active(d_cards, layer.cards)
            d_shared = sum_by_hand(d_cards, batch.owners, len(d_table))
            d_table += d_shared @ table_to_card.T
            keep_active(d_table, layer.table)
            gradients[:0] = [
                layer.table_in.T @ d_table,
                layer.hand_in.T @ d_table,
                layer.cards_in.T @ d_cards,
                layer.table.T @ d_shared,
            ]
            if depth:
                d_cards = d_cards @ from_card.T
                add_to_cards(d_cards, d_table @ (POOLING * hand_to_table.T), batch.owners, rectified=False)
                d_table = d_table @ from_table.T
        return gradients
