"""Three steps over all of a batch's cards. In NumPy they would take longer than the products do."""

from ctypes import c_float, c_int
from typing import Any

import numpy as np

from ohhell.bots.kernel import library

from .examples import Floats, Ints


def sum_by_hand(cards: Floats, owners: Ints, hands: int) -> Floats:
    sums = np.zeros((hands, cards.shape[1]), np.float32)
    if len(cards):
        library().add_to_hands(_floats(sums), _floats(cards), *_ownership(cards, sums, owners))
    return sums


def add_to_cards(cards: Floats, hands: Floats, owners: Ints, rectified: bool) -> None:
    if len(cards):
        library().add_to_cards(_floats(cards), _floats(hands), *_ownership(cards, hands, owners), rectified)


def keep_active(gradients: Floats, activations: Floats) -> None:
    if gradients.shape != activations.shape:
        raise ValueError("Each gradient needs its activation.")
    if len(gradients):
        library().keep_active(_floats(gradients), _floats(activations), gradients.size)


def _floats(matrix: Floats) -> Any:
    """The same memory. ctypes refuses it unless it is in one piece."""
    return c_float.from_buffer(matrix.astype(np.float32, casting="no", copy=False).data)


def _ownership(cards: Floats, hands: Floats, owners: Ints) -> tuple[Any, int, int]:
    if cards.shape != (len(owners), hands.shape[1]) or not 0 <= owners.min() <= owners.max() < len(hands):
        raise ValueError("Each card needs its hand.")
    return c_int.from_buffer(owners.astype(np.int32).data), len(cards), cards.shape[1]
