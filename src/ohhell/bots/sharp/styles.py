"""How rivals may play. A seat's public level gives a prior over these styles, and its moves do the rest."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ohhell.rules import Level

from ..kernel.records import LIKE_EASY, LIKE_NORMAL, LIKE_SHARP, LIKE_STRANGERS, OWN_POINTS

# The fields of the kernel's `Style`: a quick network, and its temperatures for bids and for cards.
STYLES = {
    "expert": (LIKE_SHARP, 0.2, 0.12),
    "loose": (LIKE_SHARP, 0.7, 0.45),
    "plain": (OWN_POINTS, 0.4, 0.25),
    "careless": (OWN_POINTS, 1.0, 0.7),
    "normal": (LIKE_NORMAL, 1.0, 1.0),
    "easy": (LIKE_EASY, 1.0, 1.0),
    "strange": (LIKE_STRANGERS, 1.0, 1.0),
}


class Rival(NamedTuple):
    prior: dict[str, float]
    lapses: float
    """How often its move is one that no style explains."""


Levels: TypeAlias = Sequence[Level | None]
"""By seat: a computer's level, which is public, or None for anyone else. Empty if none is known."""
Rivals: TypeAlias = Sequence[Level | Rival | None]
"""The same, where a person may have made an impression."""

STRANGER = Rival(
    {"strange": 0.8, "expert": 0.02, "loose": 0.04, "plain": 0.04, "normal": 0.05, "easy": 0.05}, 0.02
)
RIVALS: dict[Level | None, Rival] = {
    None: STRANGER,
    "gentle": Rival({"easy": 1}, 0.02),
    "easy": Rival({"easy": 1}, 0.02),
    "steady": Rival({"normal": 0.8, "careless": 0.1, "easy": 0.1}, 0.12),
    "normal": Rival({"normal": 1}, 0.02),
    "keen": Rival({"plain": 0.85, "careless": 0.15}, 0.02),
    "tough": Rival({"expert": 0.7, "loose": 0.3}, 0.02),
    "sharp": Rival({"expert": 0.75, "loose": 0.25}, 0.02),
}
