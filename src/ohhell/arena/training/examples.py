"""Training examples: the kernel writes them as records, and the models read them as arrays."""

from ctypes import Array
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ohhell.bots.kernel.records import BID_RATINGS, MAX_CARDS, Example

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int32]

SLOTS = BID_RATINGS  # a move's slot is the bid, or the card's place in the hand
TARGETS = "tried", "edge", "points", "chosen"


class Batch(NamedTuple):
    """Examples of bids, or of cards. The cards of all their hands are the rows of one matrix."""

    bids: bool
    table: Floats
    cards: Floats
    owners: Ints
    """For each card, its example,"""
    slots: Ints
    """and its place in that hand."""
    targets: dict[str, Floats]


def batch_of(examples: Array[Example], written: int, bids: bool) -> Batch:
    records = np.frombuffer(memoryview(examples), np.dtype(Example), written)
    (rows,) = np.nonzero(records["is_bid"] == bids)
    owners, slots = np.array(np.nonzero(np.arange(MAX_CARDS) < records["held"][rows, None]), np.int32)
    targets = {name: records[name][rows] for name in TARGETS}
    return Batch(bids, records["table"][rows], records["cards"][rows[owners], slots], owners, slots, targets)
