"""The computers' levels. Tables and computers share these names without knowing of each other."""

from typing import Literal, get_args

Level = Literal["gentle", "easy", "steady", "normal", "keen", "tough", "sharp"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""From the weakest to the strongest: steps 1 to 7."""
